//! What work needs to find in the campaign.

use crate::base::{Field, Gone, Pick, Problems, Stock};
use crate::lab::fault::Fault;
use crate::lab::stock::Asset;

/// Refuses work whose magus, text or item has gone.
pub(super) fn all_there<'p>(
    picks: impl IntoIterator<Item = (Field, Option<&'p Pick>)>,
    stock: Stock<Asset>,
) -> Result<(), Problems<Fault>> {
    let gone = |(field, pick): (Field, Option<&Pick>)| {
        let pick = pick.filter(|pick| stock.holding(pick.id).is_none())?;
        Some(Gone { field: field.into(), name: pick.name.clone() })
    };
    picks.into_iter().filter_map(gone).collect::<Problems<_>>().into_result()
}
