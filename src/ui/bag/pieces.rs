//! Adding a piece of gear, of which there are too many kinds to list.

use leptos::prelude::*;

use crate::app::Edit;
use crate::app::goals::rebased;
use crate::model::Kind;
use crate::ui::goals::{GradeChips, PieceAttributes};
use crate::ui::session::{lang, names, peek, rules, send};
use crate::ui::widgets::{Button, Dropdown};

#[component]
pub fn AddPiece() -> impl IntoView {
    let (lang, catalogue) = (lang(), &rules().catalogue);
    let wanted = peek(|session| session.plan().goals.first().map(|goal| goal.item.plain()));
    let first = wanted.into_iter().chain(catalogue.items()).find(|item| catalogue.kind(*item) == Kind::Gear);
    first.map(|first| {
        let piece = RwSignal::new(first);
        let choose = Callback::new(move |item| piece.set(item));
        let bases = catalogue.base_ids().filter(|base| catalogue.base(*base).kind == Kind::Gear);
        let options = bases.map(|base| (names().base(base).to_owned(), base)).collect();
        let pick = move |base| piece.set(rebased(rules(), Some(piece.get_untracked()), base));
        view! {
            <div class="group add-piece">
                <h3>{lang.add_piece()}</h3>
                <Dropdown label=lang.piece() options chosen=first.base pick />
                {move || view! { <GradeChips item=piece.get() choose /> }}
                <div class="fields">
                    {move || view! { <PieceAttributes item=piece.get() choose /> }}
                    <Button
                        icon="plus"
                        label=lang.add_to_bag()
                        press=move || send(Edit::AddPiece(piece.get_untracked()))
                    />
                </div>
            </div>
        }
    })
}
