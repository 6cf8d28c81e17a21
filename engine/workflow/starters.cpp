// SPDX-License-Identifier: GPL-3.0-or-later
#include "starters.h"

#include <QDir>
#include <QStandardPaths>

namespace mitibench {
namespace {

/// For the shell, so that it also holds on another machine.
QString namingScratch(const QString &name)
{
    return uR"(D="${XDG_CACHE_HOME:-$HOME/.cache}/mitibench-%1"; )"_s.arg(name);
}

/// Debian and Red Hat keep the server's programs out of PATH.
std::optional<QString> pathOfPostgres()
{
    if (!QStandardPaths::findExecutable(u"initdb"_s).isEmpty()) {
        return QStandardPaths::findExecutable(u"pgbench"_s).isEmpty() ? std::nullopt : std::optional(QString());
    }
    for (const auto &[parent, pattern] :
         {std::pair(u"/usr/lib/postgresql"_s, u"[0-9]*"_s), {u"/usr"_s, u"pgsql-[0-9]*"_s}}) {
        for (const QFileInfo &release :
             QDir(parent).entryInfoList({pattern}, QDir::Dirs, QDir::Name | QDir::Reversed)) {
            if (const QDir bin(release.filePath() + "/bin"_L1); bin.exists(u"initdb"_s) && bin.exists(u"pgbench"_s)) {
                return uR"(PATH="%1:$PATH"; )"_s.arg(bin.path());
            }
        }
    }
    return std::nullopt;
}

UserCommand pgbenchWith(const QString &path)
{
    const QString start = path + namingScratch(u"pgbench"_s);
    return {.name = u"pgbench"_s,
            .text = start + R"(pgbench -h "$D" -n -S -c 4 -T 2 postgres)"_L1,
            .folder = QDir::homePath(),
            .setup = start
                + R"(rm -rf "$D" && initdb -N -A trust "$D" && pg_ctl -D "$D" -l "$D/log" -o "-h '' -k '$D'" -w start)"
                  R"( && pgbench -h "$D" -i -q -s 2 postgres)"_L1,
            .cleanup = start + R"(pg_ctl -D "$D" -m immediate stop; rm -rf "$D")"_L1};
}

UserCommand benchmarkOf(const QString &server)
{
    const QString start = namingScratch(server);
    return {
        .name = server,
        .text = start + uR"(%1-benchmark -s "$D/socket" -t set,get -n 100000 --csv)"_s.arg(server),
        .folder = QDir::homePath(),
        .setup = start
            + uR"(rm -rf "$D" && mkdir -p -m 700 "$D" || exit; %1-server --port 0 --unixsocket "$D/socket" --save '' --dir "$D" &)"
              uR"( until [ -S "$D/socket" ]; do kill -0 $! || exit; sleep 0.1; done)"_s.arg(server),
        .cleanup = start + R"(rm -rf "$D")"_L1};
}

}

std::optional<UserCommand> buildOf(const QString &folder)
{
    struct Recipe {
        QLatin1StringView file;
        QLatin1StringView prepare;
        QLatin1StringView build;
    };
    constexpr auto recipes = std::to_array<Recipe>({
        {"CMakeLists.txt"_L1, R"(rm -rf "$D" && cmake -S . -B "$D")"_L1, R"-(cmake --build "$D" -j "$(nproc)")-"_L1},
        {"meson.build"_L1, R"(rm -rf "$D" && meson setup "$D")"_L1, R"(meson compile -C "$D")"_L1},
        {"Cargo.toml"_L1, R"(rm -rf "$D" && cargo fetch)"_L1, R"(cargo build --offline --target-dir "$D")"_L1},
        {"go.mod"_L1, R"(rm -rf "$D" && go mod download)"_L1, R"(GOCACHE="$D" go build ./...)"_L1},
        {"Makefile"_L1, {}, R"-(make -B -j "$(nproc)")-"_L1},
    });
    const auto *recipe =
        std::ranges::find_if(recipes, [&](const Recipe &one) { return QDir(folder).exists(one.file); });
    if (recipe == recipes.end()) {
        return std::nullopt;
    }
    UserCommand build{.name = u"build"_s,
                      .text = "CCACHE_DISABLE=1 "_L1 + recipe->build,
                      .folder = folder,
                      .timeLimit = std::chrono::hours(1),
                      .isTimed = true};
    if (const QString start = namingScratch(build.name); !recipe->prepare.isEmpty()) {
        build.text.prepend(start);
        build.prepare = start + recipe->prepare;
        build.cleanup = start + R"(rm -rf "$D")"_L1;
    }
    return build;
}

QList<UserCommand> databaseStarters()
{
    QList<UserCommand> starters;
    if (const std::optional<QString> path = pathOfPostgres()) {
        starters << pgbenchWith(*path);
    }
    for (const QString &server : {u"redis"_s, u"valkey"_s}) {
        const auto has = [&](QLatin1StringView program) {
            return !QStandardPaths::findExecutable(server + program).isEmpty();
        };
        if (has("-server"_L1) && has("-benchmark"_L1)) {
            starters << benchmarkOf(server);
        }
    }
    return starters;
}

}
