//! Confining a student's code while it is compiled and run.
//!
//! Linux lets a thread give up rights for good, for itself and for every process that it starts.
//! Landlock takes away files and signals, and a seccomp filter takes away sockets. Each is applied
//! as far as the kernel allows, whatever becomes of the other.

#[cfg(target_os = "linux")]
pub use linux::{confine, gaps};

/// Nothing is confined on other systems.
#[cfg(not(target_os = "linux"))]
pub fn confine(_: &mut std::process::Command, _: &super::process::Access) -> anyhow::Result<()> {
    Ok(())
}

/// What a student's code can still do here.
#[cfg(not(target_os = "linux"))]
pub fn gaps() -> Vec<&'static str> {
    vec!["do all that you can"]
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::Command;
    use std::sync::LazyLock;
    use std::{env, thread};

    use anyhow::Result;
    use landlock::{
        ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, Scope, path_beneath_rules,
    };
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    use crate::grader::build::process::Access;

    /// An older kernel enforces the part of this that it knows.
    const LANDLOCK_VERSION: ABI = ABI::V6;

    /// The shell, and the libraries that every program loads.
    const SYSTEM: [&str; 11] = [
        "/bin",
        "/lib",
        "/lib64",
        "/usr/bin",
        "/usr/lib",
        "/usr/lib64",
        "/usr/libexec",
        "/nix/store",
        "/etc/ld.so.cache",
        "/dev/random",
        "/dev/urandom",
    ];

    /// The environment may hold secrets, so only this much of it is passed on.
    const KEPT_VARIABLES: [&str; 1] = ["PATH"];

    static KERNEL: LazyLock<Kernel> = LazyLock::new(Kernel::ask);

    /// What this kernel can control.
    struct Kernel {
        /// From Linux 5.13 on.
        files: bool,
        /// Moving a file to another folder, from 5.19 on. Before that, Landlock always refuses it.
        moves: bool,
        /// From 6.2 on.
        truncation: bool,
        /// From 6.12 on.
        signals: bool,
        sockets: bool,
    }

    impl Kernel {
        fn ask() -> Self {
            let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
            // The filter cannot be taken off again, so it is tried on a thread of its own.
            let filter = thread::spawn(forbid_sockets).join();
            Self {
                files: strict().handle_access(AccessFs::ReadFile).is_ok(),
                moves: strict().handle_access(AccessFs::Refer).is_ok(),
                truncation: strict().handle_access(AccessFs::Truncate).is_ok(),
                signals: strict().scope(Scope::Signal).is_ok(),
                sockets: matches!(filter, Ok(Ok(()))),
            }
        }
    }

    /// What a student's code can still do here.
    pub fn gaps() -> Vec<&'static str> {
        let mut gaps = Vec::new();
        if !KERNEL.files {
            gaps.push("read and change your files");
        } else if !KERNEL.truncation {
            gaps.push("empty your files");
        }
        if KERNEL.files && !KERNEL.moves {
            gaps.push("have the compiler read your files");
        }
        if !KERNEL.sockets {
            gaps.push("use the network");
        }
        if !KERNEL.signals {
            gaps.push("send signals to your other programs");
        }
        gaps
    }

    pub fn confine(command: &mut Command, access: &Access) -> Result<()> {
        for (name, _) in env::vars_os() {
            let is_set_on_purpose = command.get_envs().any(|(set, _)| set == name);
            if !is_set_on_purpose && !KEPT_VARIABLES.iter().any(|kept| name == *kept) {
                command.env_remove(name);
            }
        }
        if KERNEL.files && (KERNEL.moves || !access.moves_files) {
            limit_files(access)?;
        }
        if KERNEL.sockets {
            forbid_sockets()?;
        }
        Ok(())
    }

    fn limit_files(access: &Access) -> Result<()> {
        let read = AccessFs::from_read(LANDLOCK_VERSION);
        let all = AccessFs::from_all(LANDLOCK_VERSION);
        Ruleset::default()
            .handle_access(all)?
            .scope(Scope::from_all(LANDLOCK_VERSION))?
            .create()?
            .add_rules(path_beneath_rules(SYSTEM, read))?
            .add_rules(path_beneath_rules(&access.read, read))?
            .add_rules(path_beneath_rules([&access.write], all))?
            .add_rules(path_beneath_rules(["/dev/null"], all))?
            .restrict_self()?;
        Ok(())
    }

    /// Landlock's own rules for the network cover only TCP on most kernels.
    fn forbid_sockets() -> Result<()> {
        let on_any_arguments = Vec::new();
        let filter = SeccompFilter::new(
            [(libc::SYS_socket, on_any_arguments)].into(),
            SeccompAction::Allow,
            SeccompAction::Errno(libc::EACCES as u32),
            env::consts::ARCH.try_into()?,
        )?;
        Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
    }
}
