// SPDX-License-Identifier: GPL-3.0-or-later
#include "knowncauses.h"

#include <QCryptographicHash>

namespace mitibench {

const QList<KnownCause> &knownCauses()
{
    using enum Stress;
    constexpr auto eitherWay = KnownCause::Costs::EitherWay;
    constexpr const char *hardening = "security/Kconfig.hardening";
    constexpr const char *sysctls = "Documentation/admin-guide/sysctl/kernel.rst";
    // Of two that fit alike, the earlier is named first. So those that usually cost more come first.
    // clang-format off
    static const QList<KnownCause> table{
    {"debugging", QT_TRANSLATE_NOOP("Text", "debugging checks"),
     {u"KASAN"_s, u"PROVE_LOCKING"_s, u"DEBUG_PREEMPT"_s, u"DEBUG_VM"_s, u"PAGE_TABLE_CHECK_ENFORCED"_s}, {KernelWork}, "lib/Kconfig.debug"},
    {"realtime", QT_TRANSLATE_NOOP("Text", "real-time locking"), {u"PREEMPT_RT"_s}, {KernelWork}, "kernel/Kconfig.preempt"},
    {"zero-on-free", QT_TRANSLATE_NOOP("Text", "zeroing memory when it is freed"),
     {u"INIT_ON_FREE_DEFAULT_ON"_s}, {FreshMemory}, hardening, "init_on_free=0"},
    {"zero-on-alloc", QT_TRANSLATE_NOOP("Text", "zeroing memory when it is handed out"),
     {u"INIT_ON_ALLOC_DEFAULT_ON"_s}, {FreshMemory}, hardening, "init_on_alloc=0"},
    {"stack-erasing", QT_TRANSLATE_NOOP("Text", "erasing the stack after each system call"),
     {u"KSTACK_ERASE|GCC_PLUGIN_STACKLEAK"_s}, {KernelEntry}, hardening},
    {"branch-guards", QT_TRANSLATE_NOOP("Text", "guards against speculation in the kernel's code"),
     {u"MITIGATION_RETPOLINE|RETPOLINE"_s, u"MITIGATION_RETHUNK|RETHUNK"_s, u"MITIGATION_SLS|SLS"_s,
      u"MITIGATION_CALL_DEPTH_TRACKING|CALL_DEPTH_TRACKING"_s}, {KernelWork}, "arch/x86/Kconfig"},
    {"memcg", QT_TRANSLATE_NOOP("Text", "accounting of memory to cgroups"),
     {u"MEMCG"_s}, {FreshMemory}, "init/Kconfig", "cgroup_disable=memory"},
    {"huge-pages", QT_TRANSLATE_NOOP("Text", "huge pages for all programs"),
     {u"TRANSPARENT_HUGEPAGE_ALWAYS"_s}, {FreshMemory}, "mm/Kconfig", "transparent_hugepage=madvise", eitherWay},
    {"preemption", QT_TRANSLATE_NOOP("Text", "full preemption"),
     {u"PREEMPT"_s}, {AnySwitch, KernelWork}, "kernel/Kconfig.preempt", "preempt=voluntary"},
    {"usercopy", QT_TRANSLATE_NOOP("Text", "checks of each copy to or from a program"),
     {u"HARDENED_USERCOPY"_s}, {Copying}, "security/Kconfig", "hardened_usercopy=off"},
    {"context-tracking", QT_TRANSLATE_NOOP("Text", "tracking each entry into the kernel"),
     {u"CONTEXT_TRACKING_USER_FORCE|CONTEXT_TRACKING_FORCE"_s, u"NO_HZ_FULL"_s}, {KernelEntry}, "kernel/time/Kconfig"},
    {"audit", QT_TRANSLATE_NOOP("Text", "auditing of system calls"), {u"AUDITSYSCALL"_s}, {KernelEntry}, "init/Kconfig", "audit=0"},
    {"stack-offset", QT_TRANSLATE_NOOP("Text", "a random stack offset for each system call"),
     {u"RANDOMIZE_KSTACK_OFFSET_DEFAULT"_s}, {KernelEntry}, "arch/Kconfig", "randomize_kstack_offset=off"},
    {"zero-stack", QT_TRANSLATE_NOOP("Text", "zeroing variables and registers"),
     {u"INIT_STACK_ALL_ZERO"_s, u"ZERO_CALL_USED_REGS"_s}, {KernelWork}, hardening},
    {"slab", QT_TRANSLATE_NOOP("Text", "a hardened allocator"),
     {u"SLAB_FREELIST_RANDOM"_s, u"SLAB_FREELIST_HARDENED"_s, u"RANDOM_KMALLOC_CACHES"_s}, {Forking}, "mm/Kconfig"},
    {"control-flow", QT_TRANSLATE_NOOP("Text", "checks of the kernel's control flow"),
     {u"X86_KERNEL_IBT"_s, u"CFI|CFI_CLANG"_s}, {KernelWork}, "arch/x86/Kconfig"},
    {"pressure", QT_TRANSLATE_NOOP("Text", "accounting of stalls"), {u"PSI"_s}, {AnySwitch}, "init/Kconfig", "psi=0"},
    {"tick", QT_TRANSLATE_NOOP("Text", "the tick rate"), {u"HZ"_s}, {AnySwitch, UserBranches}, "kernel/Kconfig.hz"},
    {"security-modules", QT_TRANSLATE_NOOP("Text", "the list of security modules"),
     {u"LSM"_s}, {Copying, Forking}, "security/Kconfig", nullptr, eitherWay},
    {"compiler", QT_TRANSLATE_NOOP("Text", "the kernel's compiler"),
     {u"GCC_VERSION"_s, u"CLANG_VERSION"_s, u"CC_OPTIMIZE_FOR_SIZE"_s}, {KernelWork}, "init/Kconfig", nullptr, eitherWay},
    {"numa-balancing", QT_TRANSLATE_NOOP("Text", "moving memory between nodes"),
     {u"kernel.numa_balancing"_s}, {FreshMemory}, sysctls, nullptr, eitherWay},
    {"schedstats", QT_TRANSLATE_NOOP("Text", "the scheduler's statistics"), {u"kernel.sched_schedstats"_s}, {AnySwitch}, sysctls},
    {"delay-accounting", QT_TRANSLATE_NOOP("Text", "accounting of delays"), {u"kernel.task_delayacct"_s}, {AnySwitch, Forking}, sysctls},
    {"zone-reclaim", QT_TRANSLATE_NOOP("Text", "reclaiming memory within a node"),
     {u"vm.zone_reclaim_mode"_s}, {FreshMemory}, "Documentation/admin-guide/sysctl/vm.rst"},
    {"allocation-profiling", QT_TRANSLATE_NOOP("Text", "profiling of the kernel's allocations"),
     {u"vm.mem_profiling"_s}, {FreshMemory}, "Documentation/admin-guide/sysctl/vm.rst"},
    };
    // clang-format on
    return table;
}

QStringList knownSysctls()
{
    QStringList names;
    for (const KnownCause &cause : knownCauses()) {
        names << (cause.isSysctl() ? cause.settings : QStringList());
    }
    return names;
}

KernelOptions optionsIn(const QByteArray &configuration)
{
    constexpr QLatin1StringView prefix{"CONFIG_"};
    KernelOptions options;
    for (const QString &line : QString::fromUtf8(configuration).split(u'\n')) {
        if (const qsizetype sign = line.indexOf(u'='); sign > 0 && line.startsWith(prefix)) {
            options[line.first(sign).sliced(prefix.size())] = line.sliced(sign + 1).remove(u'"').trimmed();
        }
    }
    return options;
}

QString idOfConfiguration(const QByteArray &configuration)
{
    return QString::fromLatin1(QCryptographicHash::hash(configuration, QCryptographicHash::Sha256).toHex().first(16));
}

void noteConfiguration(KernelInfo &kernel, const QByteArray &configuration)
{
    if (configuration.isEmpty()) {
        return;
    }
    kernel.configuration = idOfConfiguration(configuration);
    const KernelOptions options = optionsIn(configuration);
    for (const KnownCause &cause : knownCauses()) {
        for (const QString &setting : cause.isSysctl() ? QStringList() : cause.settings) {
            // Also where it is not set, to tell that from an option that this release did not look for.
            const QString name = setting.section(u'|', 0, 0);
            kernel.options[name] = options.value(name, options.value(setting.section(u'|', -1), u"n"_s));
        }
    }
}

}
