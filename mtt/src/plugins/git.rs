//! Git: a clone in `<scratch>/Stage_name/<repository>`, brought to the wanted revision on every run.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::input::file::read_text;
use crate::input::keys::Keys;
use crate::process::interrupt;
use crate::run::work::{Plugin, Work};

/// Hands the password over in the environment, which keeps it out of logs, `ps` and the clone's settings.
const CREDENTIAL_HELPER: &str = concat!(
    r"credential.helper=!f() { printf 'username=%s\npassword=%s\n' ",
    r#""$MTT_GIT_USER" "$MTT_GIT_PASSWORD"; }; f"#
);

struct Git {
    url: String,
    branch: Option<String>,
    commit: Option<String>,
    pr: Option<u32>,
    subdir: Option<String>,
    recursive: bool,
    retry: u32,
    username: Option<String>,
    password: Option<String>,
    pwfile: Option<String>,
}

pub fn read(keys: &mut Keys) -> Box<dyn Plugin> {
    keys.require("url");
    let git = Git {
        url: keys.word("url").unwrap_or_default(),
        branch: keys.word("branch"),
        commit: keys.word("commit"),
        pr: keys.count("pr"),
        subdir: keys.word("subdir"),
        recursive: keys.flag("recursive").unwrap_or(false),
        retry: keys.count("retry").unwrap_or(0),
        username: keys.word("username"),
        password: keys.text("password"),
        pwfile: keys.word("pwfile"),
    };
    let revisions: Vec<_> =
        ["branch", "commit", "pr"].into_iter().filter(|key| keys.word(key).is_some()).collect();
    if let [first, second, ..] = revisions[..] {
        keys.fault(second, &format!("{first} is set too; keep one of branch, commit and pr"));
    }
    if git.password.is_some() || git.pwfile.is_some() {
        keys.require("username");
    }
    Box::new(git)
}

impl Plugin for Git {
    fn run(&self, work: &mut Work<'_>) -> Result<()> {
        // A relative path means a directory beside the user, not beside the clone.
        let url = fs::canonicalize(&self.url).map_or(self.url.clone(), |path| path.display().to_string());
        let name =
            url.rsplit(['/', ':']).map(|part| part.trim_end_matches(".git")).find(|part| part.len() > 2);
        let clone = work.own_dir().join(name.unwrap_or("repository"));
        if !(work.step.title.as_is
            && clone.join(".git/FETCH_HEAD").exists()
            && self.head(work, &clone).is_ok())
        {
            let mut outcome = self.update(work, &url, &clone);
            for _ in 0..self.retry {
                if outcome.is_err() && interrupt::received().is_none() {
                    outcome = self.update(work, &url, &clone);
                }
            }
            outcome?;
        }
        let hash = self.head(work, &clone)?;
        work.legacy.fields.insert("hash".to_owned(), hash);
        let location = self.subdir.as_ref().map_or(clone.clone(), |subdir| clone.join(subdir));
        ensure!(location.is_dir(), "subdir: {} is not a directory of the repository", location.display());
        work.legacy.location = Some(location);
        Ok(())
    }
}

impl Git {
    /// Fetches and checks out rather than pulls, so that a rewritten branch or a changed key does no harm.
    fn update(&self, work: &mut Work<'_>, url: &str, clone: &Path) -> Result<()> {
        fs::create_dir_all(clone).with_context(|| format!("cannot create {}", clone.display()))?;
        let mut git = |arguments: &[&str]| self.git(work, clone, arguments);
        git(&["init", "--quiet"])?;
        git(&["config", "remote.origin.url", url])?;
        let wanted = self.pr.map(|pr| format!("pull/{pr}/head")).or(self.branch.clone());
        git(&["fetch", "--force", "--tags", "origin", "+refs/heads/*:refs/remotes/origin/*"])?;
        git(&["fetch", "--", "origin", wanted.as_deref().unwrap_or("HEAD")])?;
        git(&["checkout", "--force", "--detach", self.commit.as_deref().unwrap_or("FETCH_HEAD"), "--"])?;
        if self.recursive {
            git(&["submodule", "update", "--init", "--recursive"])?;
        }
        Ok(())
    }

    fn head(&self, work: &mut Work<'_>, clone: &Path) -> Result<String> {
        Ok(self.git(work, clone, &["rev-parse", "--short", "HEAD"])?.trim().to_owned())
    }

    fn git(&self, work: &mut Work<'_>, clone: &Path, arguments: &[&str]) -> Result<String> {
        let mut job = work.job(["git"], clone);
        if let Some(username) = &self.username {
            job.add(["-c", "credential.helper=", "-c", CREDENTIAL_HELPER]);
            job.secrets = vec![
                ("MTT_GIT_USER".into(), username.clone()),
                ("MTT_GIT_PASSWORD".into(), self.password()?),
            ];
        }
        job.add(arguments);
        Ok(work.succeed(&job)?.stdout)
    }

    fn password(&self) -> Result<String> {
        match (&self.password, &self.pwfile) {
            (None, Some(file)) => {
                Ok(read_text(Path::new(file))?.lines().next().unwrap_or("").trim().to_owned())
            }
            (password, _) => Ok(password.clone().unwrap_or_default()),
        }
    }
}
