// SPDX-License-Identifier: GPL-3.0-or-later
#include "progressprinter.h"

#include "engine/documents/ownwork.h"
#include "engine/wording/quantities.h"
#include "engine/wording/text.h"
#include "terminal.h"

namespace mitibench::cli {

void ProgressPrinter::operator()(const Progress &progress)
{
    for (const Notice &warning : progress.warnings) {
        if (!m_warningsTold.contains(warning)) {
            warn({m_warningsTold.emplace_back(warning)});
        }
    }
    QString current;
    for (const RowProgress &row : progress.rows) {
        if (row.failure && !m_failuresTold.contains(row.key)) {
            m_failuresTold << row.key;
            tell(failureText(row.key, *row.failure));
        }
        const auto command = std::ranges::find(m_untimed, row.key.test, &UserCommand::id);
        // Only where it is long enough to matter, and while there is still time to cancel.
        if (command != m_untimed.end() && row.warmUp >= Seconds(1)) {
            tell(executionsText(m_plan, m_untimed.takeAt(command - m_untimed.begin()), row.warmUp));
        }
        if (row.key == progress.current) {
            current = u"%1, %2, %3/%4"_s.arg(TestName{row.key}.text(), panelName(row.key),
                                             QString::number(row.taken + 1), QString::number(row.planned));
        }
    }
    const QString line = Text::tr("%1% done, %2 left: %3")
                             .arg(QString::number(progress.percent()), durationText(progress.remaining), current);
    if (progress.current && hasTerminal()) {
        showStatus(line);
    } else if (progress.current && progress.elapsed >= m_nextLogLine) {
        // Sparse, because this goes into somebody's log.
        m_nextLogLine = progress.elapsed + std::max(Seconds(10), (progress.elapsed + progress.remaining) / 10);
        tell(line);
    }
}

}
