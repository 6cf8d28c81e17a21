// SPDX-License-Identifier: GPL-3.0-or-later
// Whatever the bytes: no crash, no hang, and what is accepted can be saved, opened again, shown and compared.
#include "engine/charts/comparisoncharts.h"
#include "engine/formats/comparisonformats.h"
#include "engine/formats/runreport.h"
#include "engine/library/inputs.h"
#include "engine/storage/runjson.h"
#include "engine/wording/text.h"

using namespace mitibench;

extern "C" [[gnu::visibility("default")]] int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const Input input{u"fuzz"_s, QByteArray(data, static_cast<qsizetype>(size))};
    const Result<Imported> imported =
        openInput(input, {size % 2 == 0 ? std::optional(TableValues::Indices) : std::nullopt});
    if (!imported) {
        describe(imported.error());
        return 0;
    }
    const QList<Run> runs = imported->runs.mid(0, 4);
    QByteArrayList saved;
    std::ranges::transform(runs, std::back_inserter(saved), savedForm);
    if (const auto reopened = runsFromJson('[' + saved.join(',') + ']', input.name); !reopened) {
        qFatal("%s", qPrintable(describe(reopened.error())));
    }
    for (const Run &run : runs) {
        runReport(run);
    }
    if (const auto comparison = compare(unpooled(runs.size() == 1 ? runs + runs : runs))) {
        findOutputFormat("text")->write(*comparison, Descriptions::Hidden);
        chartOf(*comparison);
    }
    return 0;
}
