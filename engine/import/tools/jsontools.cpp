// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/import/jsonobjects.h"
#include "engine/import/readers.h"
#include "figures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mitibench {
namespace {

/// A run for each JSON object of the text that has such a list. There may be several, with words around them.
QList<FoundRun> runsOfObjects(const QString &text, LogFormat tool, const QString &list, const QString &member,
                              const std::function<void(const QJsonObject &, Run &)> &read)
{
    if (!text.contains(u'"' + member + u'"') || !text.contains(u'"' + list + u'"')) {
        return {};
    }
    // Google Benchmark writes what JSON has no word for.
    static const QRegularExpression noNumber(uR"((?<=": )-?(?:NaN|nan|Infinity|inf)\b)"_s);
    const QByteArray bytes = QString(text).replace(noNumber, u"null"_s).toUtf8();
    QList<FoundRun> runs;
    forEachJsonPiece(bytes, [&](const JsonPiece &piece) {
        const auto &[document, start, length] = piece;
        if (document[list][0].isObject()) {
            read(document.object(), runs.emplace_back(FoundRun{emptyRunOf(tool)}).run);
        } else if (document.isNull() && bytes.sliced(start, length).contains(QByteArray('"' + list.toUtf8() + '"'))) {
            const int line = 1 + static_cast<int>(QByteArrayView(bytes).first(start + length).count('\n'));
            runs.emplace_back(FoundRun{emptyRunOf(tool)}).run.warnings << notices::cutOff().at(line);
            return false;
        }
        return runs.size() <= mostRuns;
    });
    return runs;
}

}

QList<FoundRun> readHyperfine(const QString &text)
{
    return runsOfObjects(text, LogFormat::Hyperfine, u"results"_s, u"command"_s, [](const QJsonObject &file, Run &run) {
        for (const QJsonValue result : file["results"_L1].toArray()) {
            QList<double> times;
            for (const QJsonValue time : result["times"_L1].toArray()) {
                times << time.toDouble();
            }
            const QJsonArray codes = result["exit_codes"_L1].toArray();
            const bool hasFailed =
                std::ranges::any_of(codes, [](const QJsonValue &code) { return code.toInt(1) != 0; });
            times = hasFailed || result["command"_L1].toString().isEmpty() ? QList<double>()
                : times.isEmpty()                                          ? QList{result["mean"_L1].toDouble()}
                                                                           : times;
            // A parameter may go only into the preparing command.
            QString name = result["command"_L1].toString();
            const QJsonObject parameters = result["parameters"_L1].toObject();
            for (const QString &key : parameters.keys()) {
                // A long name is cut anyway, and searching it for each parameter would take quadratic time.
                const QString value = parameters[key].toString();
                name += name.size() < 1000 && name.contains(value) ? QString() : u" (%1=%2)"_s.arg(key, value);
            }
            addFigure(run, {name, u"s"_s, Better::Lower, times}, std::nullopt);
        }
    });
}

QList<FoundRun> readGoogleBenchmark(const QString &text)
{
    return runsOfObjects(
        text, LogFormat::GoogleBenchmark, u"benchmarks"_s, u"real_time"_s, [](const QJsonObject &file, Run &run) {
            static const QRegularExpression statistic(u"_(mean|median|stddev|cv|BigO|RMS)$"_s);
            const QJsonValue context = file["context"_L1];
            const QDateTime started = QDateTime::fromString(context["date"_L1].toString(), Qt::ISODate);
            run.started = started.isValid() ? std::optional(started) : std::nullopt;
            run.system.host = context["host_name"_L1].isString()
                ? std::optional(context["host_name"_L1].toString().left(200))
                : std::nullopt;
            QMap<QString, ToolFigure> figures;
            for (const QJsonValue row : file["benchmarks"_L1].toArray()) {
                // Old versions tell their statistics only by the end of the name.
                const QString whole = row["name"_L1].toString();
                const QString kind = row["run_type"_L1] == "iteration"_L1
                    ? QString()
                    : row["aggregate_name"_L1].toString(statistic.match(whole).captured(1));
                const QString name =
                    row["run_name"_L1].toString(kind.isEmpty() ? whole : whole.left(whole.size() - kind.size() - 1));
                if (kind.isEmpty() || (kind == "mean"_L1 && !figures.contains(name))) {
                    ToolFigure &figure = figures[name];
                    const double time = row["error_occurred"_L1].toBool() ? 0 : row["real_time"_L1].toDouble();
                    figure = {name, row["time_unit"_L1].toString(u"ns"_s), Better::Lower,
                              std::move(figure.values << time)};
                }
            }
            for (const ToolFigure &figure : std::as_const(figures)) {
                addFigure(run, figure, std::nullopt);
            }
        });
}

}
