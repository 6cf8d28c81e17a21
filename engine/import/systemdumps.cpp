// SPDX-License-Identifier: GPL-3.0-or-later
#include "evidence.h"

namespace mitibench {
namespace {

class SystemDumpReader
{
public:
    QList<Evidence> read(const CleanText &text);

private:
    /// A field that comes again starts another dump.
    SystemInfo &dump(Evidence::Tool tool, const Record &record, const QString &field);
    void readUname(const Record &record);
    void readCpuField(const Record &record);
    void readVulnerability(const Record &record);

    QList<Evidence> m_found;
    QHash<QString, int> m_numbers;
    int m_lastLine = 0;
};

QList<Evidence> SystemDumpReader::read(const CleanText &text)
{
    const QString status = uR"((?:KVM[:;]? )?(?:Not affected|Mitigation|Vulnerable|Unknown|Processor vulnerable))"_s;
    const QString name = uR"((?:(\S{0,200}?vulnerabilities/|\./)|(Vulnerability ))?(\w[\w\x20]{1,39}): ?)"_s;
    // A wrapped status goes on in the kernel's vocabulary, and may hold the word that decides the state.
    const QString continuation = uR"((?:\n(?!(?:\S*/|Vulnerability )?[\w\x20]{2,40}(?<!BHI|KVM|VMX|eIBRS): ?)"_s
        + status
        + uR"()(?=[\w\x20,;:/+()-]{1,160}$)(?:[a-z]{1,12}$|(?<=[:;,]\n).*|(?=.*(?:[Vv]ulnerable|SMT|affected|abled|prctl|seccomp|IBPB|IBRS|STIBP|RSB|BHI|BHB|KVM|VM[XE]|PTI|PTE|loop|sanitiz|barriers|pointer|unknown|buffers|onditional|icrocode|userspace|boundary|[Rr]etpoline|flush|RET|Bypass))(?!(?:.*\b(?:the|is|was|we|my)\b|CVE|Linux |Spectre )).*)){0,6})"_s;
    Scanner scanner;
    scanner.on(
        uR"((?<!is |kernel |-- )Linux (\S{1,200}) (\d{1,2}\.\d\S{0,100}) (#\d(?s).{0,120}?) (x86_64|i[3-6]86|aarch64|armv\w{1,5}|ppc\w{0,4}|s390x?|riscv64|loongarch64|mips\w{0,4})\b)"_s,
        [this](const Record &record) { readUname(record); });
    scanner.on(
        uR"(^(Architecture|アーキテクチャ|Model name|モデル名|CPU\(s\)|CPU(?=: \d+$)|Socket\(s\)|ソケット数|Core\(s\) per socket|ソケットあたりのコア数|Microcode version|Hypervisor vendor|ハイパーバイザのベンダー): (.{1,200}))"_s,
        [this](const Record &record) { readCpuField(record); });
    if (text.mentionsAny({u"ulnerab", u"Mitigation", u"affected"})) {
        scanner.on(u'^' + name + u'(' + status + u".{0,400}"_s + continuation + u')',
                   [this](const Record &record) { readVulnerability(record); });
        scanner.on(uR"(^(\S{0,200}?vulnerabilities/)()(\w{1,60}): ?(.{1,400}))"_s,
                   [this](const Record &record) { readVulnerability(record); });
    }
    scanner.scan(text);
    // A lone "Architecture:" line is more likely from a package description.
    m_found.removeIf([](const Evidence &piece) {
        return piece.tool == Evidence::Tool::Lscpu && !piece.system.cpu.threads
            && piece.system.vulnerabilities.isEmpty();
    });
    return m_found;
}

SystemInfo &SystemDumpReader::dump(Evidence::Tool tool, const Record &record, const QString &field)
{
    constexpr int widestGap = 60;
    if (m_found.isEmpty() || m_found.last().tool != tool || m_numbers.contains(field)
        || record.line > m_lastLine + widestGap) {
        m_found << Evidence{tool, {}, record.offset(), record.line};
        m_numbers.clear();
    }
    m_numbers[field] = record.count(2).value_or(0);
    m_lastLine = record.line;
    return m_found.last().system;
}

void SystemDumpReader::readUname(const Record &record)
{
    SystemInfo &system = dump(Evidence::Tool::Uname, record, u"uname"_s);
    system.host = record.text(1);
    system.kernel = {record.text(2), record.text(3)};
    system.cpu.architecture = record.text(4);
}

void SystemDumpReader::readCpuField(const Record &record)
{
    static const QHash<QString, QString> english{{u"アーキテクチャ"_s, u"Architecture"_s},
                                                 {u"モデル名"_s, u"Model name"_s},
                                                 {u"CPU"_s, u"CPU(s)"_s},
                                                 {u"ソケット数"_s, u"Socket(s)"_s},
                                                 {u"ソケットあたりのコア数"_s, u"Core(s) per socket"_s},
                                                 {u"ハイパーバイザのベンダー"_s, u"Hypervisor vendor"_s}};
    const QString field = english.value(record.text(1), record.text(1));
    const QString value = record.text(2);
    // With unlike cores, lscpu repeats the model and its counts within one dump.
    const bool startsDump = field == "Architecture"_L1 || field == "CPU(s)"_L1;
    const bool isRepeated = !startsDump && m_numbers.remove(field);
    SystemInfo &system = dump(Evidence::Tool::Lscpu, record, field);
    CpuInfo &cpu = system.cpu;
    if (field == "Architecture"_L1) {
        cpu.architecture = value;
    } else if (field == "Model name"_L1 && value != "-"_L1 && cpu.model.value_or(QString()).size() < 200) {
        cpu.model = cpu.model ? *cpu.model + " + "_L1 + value : value;
    } else if (field == "CPU(s)"_L1) {
        cpu.threads = record.count(2);
    } else if (field == "Socket(s)"_L1) {
        cpu.sockets = record.count(2);
        const qint64 cores = qint64{m_numbers.value(u"Core(s) per socket"_s)} * cpu.sockets.value_or(0);
        cpu.cores = !isRepeated && cores > 0 && cores <= cpu.threads.value_or(0)
            ? std::optional(static_cast<int>(cores))
            : std::nullopt;
    } else if (field == "Microcode version"_L1) {
        cpu.microcode = value;
    } else if (field == "Hypervisor vendor"_L1) {
        system.hypervisor = value;
    }
}

void SystemDumpReader::readVulnerability(const Record &record)
{
    const QString file = record.text(3).toLower().replace(u' ', u'_');
    // Without the path or lscpu's word, only a known name sets it apart from prose.
    if (!record.has(1) && !record.has(2) && commonNameOf(file) == file) {
        return;
    }
    const Evidence::Tool tool = record.text(3) == file ? Evidence::Tool::Sysfs : Evidence::Tool::Lscpu;
    dump(tool, record, file).vulnerabilities[file] = Vulnerability::fromKernelText(record.text(4));
}

}

QList<Evidence> readSystemDumps(const CleanText &text)
{
    return SystemDumpReader().read(text);
}

}
