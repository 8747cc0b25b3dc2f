//! The goals in their order, which dragging, a button or a suggestion changes.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::app::Edit;
use crate::app::goals::PlanEdit;
use crate::app::jobs::character::{BetterOrder, SuggestOrder};
use crate::app::jobs::plan::MakePlan;
use crate::app::sheet::SheetEdit;
use crate::browser;
use crate::model::Goal;
use crate::ui::session::{ask, edit_sheet, lang, names, select, send};
use crate::ui::widgets::{Button, Chip, IconButton, ItemIcon, NoticeBox, Symbol, tint};

/// In pixels down the screen.
#[derive(Clone, Copy)]
struct Drag {
    line: usize,
    start: i32,
    now: i32,
}

/// `picked` follows its goal as the lines move, and `selected` is the line to mark, if any.
#[component]
pub fn GoalList(
    times: Memo<Vec<String>>,
    selected: Memo<Option<usize>>,
    picked: RwSignal<usize>,
    pick: Callback<usize>,
) -> impl IntoView {
    let (lang, goals) = (lang(), select(|session| session.plan().goals.clone()));
    let drag = RwSignal::new(None::<Drag>);
    let move_to = Callback::new(move |(from, to): (usize, usize)| {
        let to = to.min(goals.read_untracked().len() - 1);
        send(Edit::Plan(PlanEdit::Move(from, to)));
        picked.set(to);
    });
    let row = move |(line, goal): (usize, Goal)| {
        let name = names().item(goal.item);
        let remove = move || {
            send(Edit::Plan(PlanEdit::Remove(line)));
            picked.update(|picked| *picked -= usize::from(*picked > line));
        };
        let offset =
            move || drag.get().filter(|drag| drag.line == line).map(|drag| format!("0 {}px", drag.now - drag.start));
        let (remove_label, up_label) = (lang.remove(&name), lang.move_up(&name));
        view! {
            <li class:dragged=move || offset().is_some() style:translate=move || offset().unwrap_or_default()>
                {(goals.read().len() > 1).then(|| view! { <Grip line drag move_to /> })}
                <Chip tint=tint(goal.item.grade) is_chosen=selected.get() == Some(line) press=move || pick.run(line)>
                    <ItemIcon item=goal.item />
                    <span>{name}" "<small>{move || times.read().get(line).cloned()}</small>" "</span>
                    <b>{(goal.count != 1).then(|| format!("× {}", lang.number(goal.count)))}</b>
                </Chip>
                {(line > 0).then(|| view! {
                    <IconButton icon="up" label=up_label press=move || move_to.run((line, line - 1)) />
                })}
                <IconButton icon="close" label=remove_label press=remove />
            </li>
        }
    };
    view! {
        {move || (!goals.read().is_empty()).then(|| view! { <h3>{lang.order_title()}</h3> })}
        <ol class="goal-list order">{move || goals.get().into_iter().enumerate().map(row).collect_view()}</ol>
        <Suggestion times />
    }
}

/// For pointers alone: the keyboard has the buttons.
#[component]
fn Grip(line: usize, drag: RwSignal<Option<Drag>>, move_to: Callback<(usize, usize)>) -> impl IntoView {
    let take = move |event: PointerEvent| {
        browser::logged(event_target::<HtmlElement>(&event).set_pointer_capture(event.pointer_id()));
        drag.set(Some(Drag { line, start: event.client_y(), now: event.client_y() }));
    };
    let follow =
        move |event: PointerEvent| drag.update(|drag| drag.iter_mut().for_each(|drag| drag.now = event.client_y()));
    let release = move |event: PointerEvent| {
        let Some(Drag { line, start, .. }) = drag.write().take() else { return };
        let rows = f64::from(event.client_y() - start) / f64::from(event_target::<HtmlElement>(&event).offset_height());
        move_to.run((line, line.saturating_add_signed(rows.round() as isize)));
    };
    view! {
        <span
            class="grip"
            on:pointerdown=take
            on:pointermove=follow
            on:pointerup=release
            on:pointercancel=move |_| drag.set(None)
        >
            <Symbol name="grip" />
        </span>
    }
}

/// It is asked for after the plan, which matters more.
#[component]
fn Suggestion(times: Memo<Vec<String>>) -> impl IntoView {
    let subject = select(|session| MakePlan::new(session.plan(), session.character()));
    let reply = ask(move || (times.read().len() > 1).then(|| SuggestOrder(subject.get())));
    let offer = |BetterOrder { goals, sentence }| {
        let press = move || edit_sheet(SheetEdit::Reorder(goals.clone()));
        view! { <NoticeBox text=sentence><Button label=lang().use_order() press /></NoticeBox> }
    };
    move || reply.get().answer().flatten().map(offer)
}
