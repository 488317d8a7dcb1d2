//! The editor's tools that a board has a use for.

use serde::Serialize;

use super::choices::offers_one_way_up;
use crate::puzzle::{Draft, Look, Mechanism, Objective, PipeRule};
use crate::service::edit::{self, Layer};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ToolOffer {
    Values {
        layer: Layer,
    },
    /// Where pieces come just one way up, the cursor stays on a tile for it to be turned.
    Pipes {
        are_one_way_up: bool,
    },
    Picture {
        layer: Layer,
    },
    Symbols,
    Teeth,
    Wiring,
    Walls,
    /// Under a path, a tile's middle is a terminal without a side.
    Terminals {
        has_middle: bool,
    },
    Locks,
    Holes,
}

pub fn of(draft: &Draft) -> Vec<ToolOffer> {
    use ToolOffer::*;
    let look = edit::first_look(draft);
    let mut tools = match look {
        Look::Dial(_) if draft.objective == Objective::Same => vec![Values { layer: Layer::Start }],
        Look::Dial(_) => vec![Values { layer: Layer::Start }, Values { layer: Layer::Goal }],
        Look::Picture(_) => vec![Picture { layer: Layer::Start }, Picture { layer: Layer::Goal }],
        Look::Pipe(_) => vec![Pipes { are_one_way_up: offers_one_way_up(draft.shape) }],
        Look::Sudoku(_) => vec![Symbols],
    };
    match draft.mechanism {
        Mechanism::Gears => tools.push(Teeth),
        // Only a pattern gives centred rows their shape.
        _ if draft.shape.is_centred() => {}
        Mechanism::Free if look.position().is_none() => {}
        Mechanism::Free | Mechanism::Pattern(_) | Mechanism::Named(_) | Mechanism::OnTiles(_) => {
            tools.push(Wiring);
        }
    }
    if let Some(rule) = draft.objective.pipe_rule() {
        tools.extend([Walls, Terminals { has_middle: rule == PipeRule::Path }]);
    }
    if draft.mechanism.named_moves().is_none() {
        tools.push(Locks);
    }
    if !edit::is_one_grid(draft) {
        tools.push(Holes);
    }
    tools
}
