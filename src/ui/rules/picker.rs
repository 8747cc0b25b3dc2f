use leptos::prelude::*;

use super::{listing, problem_list};
use crate::api::typed::ruleset::{DEFAULT_ID, name_in};
use crate::browser::files;
use crate::browser::jobs::{Job, RulesReply};
use crate::browser::storage::Key;
use crate::ui::lean::Var;
use crate::ui::state::{App, kept_rules, rules};
use crate::ui::widgets::{button, chip, file_button, icon_button, live, paragraph};

pub fn picker(app: App) -> AnyView {
    let (lang, problems) = (app.lang(), Var::new(Vec::new()));
    let (built_in, patches, changes) =
        (listing(app, Job::ListRulesets), listing(app, Job::ListPatches), listing(app, Job::ListChanges));
    let games = move || {
        let (reply, own) = (built_in.get(), kept_rules::own_rulesets());
        let mut rows: Vec<AnyView> = reply
            .entries
            .into_iter()
            .filter(|[id, ..]| !own.contains(id))
            .map(|entry| game(app, entry, false))
            .collect();
        rows.extend(
            own.into_iter().map(|id| game(app, [id.clone(), own_name(app, id), lang.your_file().to_owned()], true)),
        );
        (view! { <ul class="goal-list games">{rows}</ul> }, problem_list(reply.problems))
    };
    let examples = move || {
        let example = |[id, name, _]: [String; 3]| {
            let is_on = app.rules.patch.as_ref().is_some_and(|patch| patch.key == id);
            chip("", vec![name.into_any()], is_on, move || {
                app.use_patch(if is_on { "" } else { &id }, app.route.get_untracked())
            })
        };
        patches.get().entries.into_iter().map(example).collect_view()
    };
    let changed = move || {
        let RulesReply { entries, file, .. } = changes.get();
        let download = button("", "download", lang.download_patch(), move || {
            files::download("bigorna-patch.json", "application/json", &file)
        });
        let lines: Vec<AnyView> = entries.into_iter().map(|[_, change, _]| paragraph("", change)).collect();
        (!lines.is_empty()).then(|| {
            view! {
                <h3>{lang.changes_in_force()}</h3>
                <div class="changes">{lines}</div>
                <div class="actions">{download}</div>
            }
        })
    };
    let read = move |bytes: Result<Vec<u8>, String>| match bytes {
        Ok(bytes) => rules::ask(&Job::ReadRules(bytes), lang, move |reply| problems.set(adopt(app, reply))),
        Err(problem) => problems.set(vec![problem]),
    };
    view! {
        {live(changed)}
        {live(games)}
        <div class="chips wrap">{live(examples)}</div>
        {kept_rules::earlier_patch(&app.rules.id)
            .map(|patch| button(
                "quiet",
                "undo",
                lang.replaced_patch(),
                move || app.use_patch(&patch, app.route.get_untracked()),
            ))}
        {paragraph("hint", lang.own_rules_hint())}
        <div class="actions">{file_button(app, lang.open_rules_file(), move |_, bytes| read(bytes))}</div>
        {live(move || {
            (!problems.read().is_empty()).then(|| (paragraph("", lang.file_refused()), problem_list(problems.get())))
        })}
    }
    .into_any()
}

fn own_name(app: App, id: String) -> String {
    let name = kept_rules::stored(Key::OwnRuleset(&id)).and_then(|file| name_in(&file));
    name.map_or(id, |name| app.lang().noun(&name).to_owned())
}

fn game(app: App, [id, name, about]: [String; 3], is_own: bool) -> AnyView {
    let remove = is_own.then(|| {
        let id = id.clone();
        icon_button("", "trash", &app.lang().remove(&name), move || {
            if kept_rules::store_ruleset(&id, "").is_ok() {
                app.open_ruleset(if id == app.rules.id { DEFAULT_ID } else { &app.rules.id }, None);
            }
        })
    });
    let content = view! {
        <span>
            <strong>{name}</strong>
            " "
            <small>{about}</small>
        </span>
    }
    .into_any();
    view! { <li>{chip("", vec![content], id == app.rules.id, move || app.open_ruleset(&id, None))}{remove}</li> }
        .into_any()
}

/// Opens the page under a sound file, or gives its faults.
fn adopt(app: App, reply: RulesReply) -> Vec<String> {
    let RulesReply { problems, ruleset, patch, file, .. } = reply;
    match (problems.is_empty(), file.is_empty()) {
        (false, _) => {}
        (true, true) if ruleset == app.rules.id => app.use_patch(&patch, app.route.get_untracked()),
        (true, true) => app.open_ruleset(&ruleset, Some(&patch)),
        (true, false) if kept_rules::store_ruleset(&ruleset, &file).is_ok() => app.open_ruleset(&ruleset, None),
        (true, false) => return vec![app.lang().no_room_for_rules().to_owned()],
    }
    problems
}
