// SPDX-License-Identifier: GPL-3.0-or-later
// What must not leave the machine: secrets in commands, and private details in what is published.
#include "engine/model/secrets.h"
#include "engine/formats/comparisonformats.h"
#include "engine/model/bootparameters.h"
#include "engine/privacy/privacy.h"
#include "engine/privacy/redactor.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace mitibench;
using namespace mitibench::testing;

class SecretsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theyAreMasked_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"PGPASSWORD=% pgbench", "MYSQL_PWD=%; sysbench", "psql postgres://app:%@db/shop", "x --password=% -v",
              "x --db-password % y", "sysbench --mysql-password=%", "mysql -u root -p% shop", "sshpass -p % ssh a",
              "redis-benchmark -n 9 -a %", "curl -s -u me:% localhost", "curl -H 'Authorization: Bearer %' a",
              "AWS_SECRET_ACCESS_KEY=% aws", "GITHUB_TOKEN=% make", "redis://:%@cache", "wget 'a/?token=%'"}) {
            QTest::newRow(text) << QString(text);
        }
    }

    void theyAreMasked()
    {
        QFETCH(QString, text);
        const QString masked = QString(text).replace("%", "***");
        QCOMPARE(withoutSecrets(QString(text).replace("%", "s3!k-rét")), masked);
        QVERIFY(hasMaskedSecret(masked));
        QVERIFY(!hasMaskedSecret(QString(text).replace("%", "kitsune") + " '***'"));
    }

    void quotesGoWithThem() { QCOMPARE(withoutSecrets("PGPASSWORD='a b;c' psql"), "PGPASSWORD=*** psql"); }

    void ordinaryCommandsStay()
    {
        for (const QString text : {"PGPASSWORD=$(cat f) psql", "TOKEN=\"$T\" x", "mkdir -p a",
                                   "psql --no-password shop", "x bypass=1 max_tokens=9", "curl http://a:80/b@c",
                                   "mysql -p shop", "ssh -p 22 a", "x264 --pass 2", "CACHE_BYPASS=yes x"}) {
            QCOMPARE(withoutSecrets(text), text);
        }
    }

    void anotherPasswordIsTheSameCommand()
    {
        RunFactory factory;
        QList<Run> runs{factory.make("before"), factory.make("after")};
        for (Run &run : runs) {
            run.results << resultWith({"command.query", 1}, {10, 10.1, 9.9});
            run.results.last().command = UserCommand{"query", "PGPASSWORD=" + run.label + " pgbench"};
        }
        QVERIFY(!codesOf(compared(runs).warnings).contains("commands-differ"));
        runs[1].results.last().command->text += " -S";
        QVERIFY(codesOf(compared(runs).warnings).contains("commands-differ"));
    }

    void noFormatCarriesAnImportedCommand()
    {
        const auto runTaking = [](const QString &times, const QString &label) {
            const QString result = R"({"command": "/srv/%1/bin/load --password=kitsune", "times": [%2]})";
            Run run =
                runsIn(R"({"results": [)" + result.arg("tanuki", times) + ", " + result.arg("mujina", times) + "]}")
                    .at(0);
            run.label = label;
            return run;
        };
        const Comparison comparison = withoutPrivateDetails(
            compared({runTaking("1, 1.01, 0.99", "before"), runTaking("2, 2.01, 1.99", "after")}));
        QVERIFY(comparison.rows.at(0).key != comparison.rows.at(1).key);
        for (const OutputFormat &format : outputFormats()) {
            const QString text = format.write(comparison, Descriptions::Shown);
            QVERIFY2(text.contains("path") && !text.contains(QRegularExpression("tanuki|mujina|kitsune")),
                     qPrintable(text));
        }
    }

    void anEarlierImportIsMaskedToo()
    {
        Run run{.id = "old"};
        for (const QString password : {"kitsune", "tanuki"}) {
            run.results << resultWith({"tool.hyperfine.db --password=" + password + " [runs/s]"}, {1, 2});
            run.results.last().name = "db --password=" + password;
        }
        run.source = Source{LogFormat::Hyperfine};
        const QByteArray file = savedForm(runsFromJson(savedForm(run), "old")->at(0));
        QVERIFY(!file.contains("kitsune"));
        QVERIFY(!file.contains("tanuki"));
        QCOMPARE(runsFromJson(file, "old")->at(0).results.size(), 2);
    }

    void thisMachineIsNotNamedWhereNoRunRecordsIt()
    {
        qputenv("SUDO_USER", "hanako");
        const QString host = QSysInfo::machineHostName().section('.', 0, 0);
        QCOMPARE(Redactor({}).freeText("hanako on " + host), Redactor({host}).freeText("[user] on " + host));
    }

    void theLoadToolsPasswordsAreMasked()
    {
        for (const char *command :
             {"valkey-benchmark -a kitsune", "memtier_benchmark -t 2 -a kitsune",
              "memtier_benchmark --authenticate=kitsune", "ab -n 9 -A me:kitsune http://localhost/"}) {
            QCOMPARE(withoutSecrets(QString(command)), QString(command).replace("kitsune", "***"));
        }
    }

    void aPathMayStartWithANumber()
    {
        QCOMPARE(Redactor({}).freeText("in /2024/kunde, 2018/01/04 1/2/3 ログは/2024/kunde"),
                 "in [path], 2018/01/04 1/2/3 ログは[path]");
    }

    void aSwitchIsRecordedWhateverItsName()
    {
        QCOMPARE(speedParametersIn("hostname=web1 hardened_usercopy=off", {}), "hardened_usercopy=off");
    }
};

QTEST_GUILESS_MAIN(SecretsTest)
#include "secretstest.moc"
