use leptos::prelude::*;

use super::{listing, problem_list};
use crate::api::typed::ruleset::{DEFAULT_ID, name_in};
use crate::api::typed::upload::Upload;
use crate::browser::files;
use crate::browser::jobs::{Changes, ExamplePatch, Game, Job, Opened, Reply, RulesFile};
use crate::browser::storage::Key;
use crate::ui::lean::Var;
use crate::ui::state::{App, kept_rules, rules};
use crate::ui::widgets::{button, chip, file_button, icon_button, live, paragraph};

pub fn picker(app: App) -> AnyView {
    let (lang, problems) = (app.lang(), Var::new(Vec::new()));
    let built_in = listing::<Vec<Game>>(app, Job::ListGames);
    let (patches, changes) = (listing::<Vec<ExamplePatch>>(app, Job::ListPatches), listing(app, Job::ListChanges));
    let games = move || {
        let (reply, own) = (built_in.get(), kept_rules::own_rulesets());
        let others = reply.iter().flatten().filter(|other| !own.contains(&other.id));
        let mut rows: Vec<AnyView> = others.map(|other| game(app, other.clone(), false)).collect();
        rows.extend(own.into_iter().map(|id| game(app, own_game(app, id), true)));
        (view! { <ul class="goal-list games">{rows}</ul> }, reply.err().and_then(problem_list))
    };
    let examples = move || {
        let example = |ExamplePatch { id, name }| {
            let is_on = app.rules.patch.as_ref().is_some_and(|patch| patch.key == id);
            chip("", vec![name.into_any()], is_on, move || {
                app.use_patch(if is_on { "" } else { &id }, app.route.get_untracked())
            })
        };
        patches.get().into_iter().flatten().map(example).collect_view()
    };
    let changed = move || {
        let Changes { lines, patch_file } = changes.get().unwrap_or_default();
        let download = button("", "download", lang.download_patch(), move || {
            files::download("bigorna-patch.json", "application/json", &patch_file)
        });
        let lines: Vec<AnyView> = lines.into_iter().map(|change| paragraph("", change)).collect();
        (!lines.is_empty()).then(|| {
            view! {
                <h3>{lang.changes_in_force()}</h3>
                <div class="changes">{lines}</div>
                <div class="actions">{download}</div>
            }
        })
    };
    // Opening a file loads the page again, so its warnings are shown first.
    let doubtful = Var::new(None::<Opened>);
    let open = move |file: RulesFile| problems.set(adopt(app, file).err().unwrap_or_default());
    let read = move |name: String, file: Result<Upload, String>| {
        doubtful.set(None);
        problems.set(file.as_ref().err().cloned().into_iter().collect());
        let Ok(file) = file else { return };
        rules::ask(&Job::ReadRules(name, file), lang, move |reply: Reply<Opened>| match reply {
            Ok(opened) if opened.warnings.is_empty() => open(opened.file),
            Ok(opened) => doubtful.set(Some(opened)),
            Err(refused) => problems.set(refused),
        });
    };
    let warnings = move || {
        let Opened { file, warnings } = doubtful.get()?;
        let go_on = button("primary", "check", lang.open_anyway(), move || open(file.clone()));
        Some((
            paragraph("", lang.file_has_warnings()),
            problem_list(warnings),
            view! { <div class="actions">{go_on}</div> },
        ))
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
        <div class="actions">{file_button(app, lang.open_rules_file(), read)}</div>
        {live(move || {
            (!problems.read().is_empty()).then(|| (paragraph("", lang.file_refused()), problem_list(problems.get())))
        })}
        {live(warnings)}
    }
    .into_any()
}

fn own_game(app: App, id: String) -> Game {
    let name = kept_rules::stored(Key::OwnRuleset(&id)).and_then(|file| name_in(&file));
    let name = name.map_or_else(|| id.clone(), |name| app.lang().noun(&name).to_owned());
    Game { id, name, about: app.lang().your_file().to_owned() }
}

fn game(app: App, Game { id, name, about }: Game, is_own: bool) -> AnyView {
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

/// Opens the page under the file.
fn adopt(app: App, file: RulesFile) -> Reply<()> {
    match file {
        RulesFile::Patch { ruleset, packed } if ruleset == app.rules.id => {
            app.use_patch(&packed, app.route.get_untracked());
        }
        RulesFile::Patch { ruleset, packed } => app.open_ruleset(&ruleset, Some(&packed)),
        RulesFile::Ruleset { id, text } => {
            kept_rules::store_ruleset(&id, &text).map_err(|_| vec![app.lang().no_room_for_rules().to_owned()])?;
            app.open_ruleset(&id, None);
        }
    }
    Ok(())
}
