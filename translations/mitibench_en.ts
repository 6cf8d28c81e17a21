<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>The comparison has %n more warning(s).</source>
        <translation>
            <numerusform>The comparison has %n more warning.</numerusform>
            <numerusform>The comparison has %n more warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n boot(s)</source>
        <translation>
            <numerusform>%n boot</numerusform>
            <numerusform>%n boots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Partial index (%n test(s))</source>
        <translation>
            <numerusform>Partial index (%n test)</numerusform>
            <numerusform>Partial index (%n tests)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n copy(s)</source>
        <translation>
            <numerusform>%n copy</numerusform>
            <numerusform>%n copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s): %1</source>
        <translation>
            <numerusform>%n sample: %1</numerusform>
            <numerusform>%n samples: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n vulnerability(s) need attention</source>
        <translation>
            <numerusform>%1: %n vulnerability needs attention</numerusform>
            <numerusform>%1: %n vulnerabilities need attention</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Intervals come from the scatter between %n machine(s), each compared with itself.</source>
        <translation>
            <numerusform>Intervals come from the scatter between %n machine, each compared with itself.</numerusform>
            <numerusform>Intervals come from the scatter between %n machines, each compared with itself.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n thread</numerusform>
            <numerusform>%n threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Measured in %n pair(s) of samples. %1</source>
        <translation>
            <numerusform>Measured in %n pair of samples. %1</numerusform>
            <numerusform>Measured in %n pairs of samples. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more result(s)</source>
        <translation>
            <numerusform>%n more result</numerusform>
            <numerusform>%n more results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n core</numerusform>
            <numerusform>%n cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) would be saved.</source>
        <translation>
            <numerusform>%n run would be saved.</numerusform>
            <numerusform>%n runs would be saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n machine(s)</source>
        <translation>
            <numerusform>%n machine</numerusform>
            <numerusform>All %n machines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more machine(s) stand out.</source>
        <translation>
            <numerusform>%n more machine stands out.</numerusform>
            <numerusform>%n more machines stand out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The typical one of %n machine(s) changed by %1 in %2.</source>
        <translation>
            <numerusform>The %n machine on both sides changed by %1 in %2.</numerusform>
            <numerusform>The typical one of %n machines changed by %1 in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n test</numerusform>
            <numerusform>%n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is slower in %n test(s)</source>
        <translation>
            <numerusform>“%1” is slower in %n test</numerusform>
            <numerusform>“%1” is slower in %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is faster in %n test(s)</source>
        <translation>
            <numerusform>“%1” is faster in %n test</numerusform>
            <numerusform>“%1” is faster in %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” runs at least %n time(s), with its warm-up.</source>
        <translation>
            <numerusform>“%1” runs at least %n time, with its warm-up.</numerusform>
            <numerusform>“%1” runs at least %n times, with its warm-up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kernel of “%1” differs in %n more option(s), outside the known causes.</source>
        <translation>
            <numerusform>The kernel of “%1” differs in %n more option, outside the known causes.</numerusform>
            <numerusform>The kernel of “%1” differs in %n more options, outside the known causes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slower</source>
        <translation>
            <numerusform>%n slower</numerusform>
            <numerusform>%n slower</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n faster</source>
        <translation>
            <numerusform>%n faster</numerusform>
            <numerusform>%n faster</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n machine(s)</source>
        <translation>
            <numerusform>%n machine</numerusform>
            <numerusform>%n machines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s). --all shows everything.</source>
        <translation>
            <numerusform>%n more line. --all shows everything.</numerusform>
            <numerusform>%n more lines. --all shows everything.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mitibench::HistoryPage</name>
    <message numerus="yes">
        <source>Deleted %n run(s).</source>
        <translation>
            <numerusform>Deleted %n run.</numerusform>
            <numerusform>Deleted %n runs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mitibench::ImportDialog</name>
    <message numerus="yes">
        <source>Found %n run(s). Nothing is saved until you import.</source>
        <translation>
            <numerusform>Found %n run. Nothing is saved until you import.</numerusform>
            <numerusform>Found %n runs. Nothing is saved until you import.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more run(s) will be saved too.</source>
        <translation>
            <numerusform>%n more run will be saved too.</numerusform>
            <numerusform>%n more runs will be saved too.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mitibench::Importer</name>
    <message numerus="yes">
        <source>Imported %n run(s). The Edit menu can undo this.</source>
        <translation>
            <numerusform>Imported %n run. The Edit menu can undo this.</numerusform>
            <numerusform>Imported %n runs. The Edit menu can undo this.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mitibench::MainWindow</name>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mitibench::MitigationList</name>
    <message numerus="yes">
        <source>%n more that do not affect this CPU</source>
        <translation>
            <numerusform>%n more that does not affect this CPU</numerusform>
            <numerusform>%n more that do not affect this CPU</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mitibench::OverviewPage</name>
    <message numerus="yes">
        <source>%n need(s) attention</source>
        <translation>
            <numerusform>%n needs attention</numerusform>
            <numerusform>%n need attention</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mitibench::RunPicker</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mitibench::RunSetup</name>
    <message numerus="yes">
        <source>%n test(s) of this machine as it is now</source>
        <translation>
            <numerusform>%n test of this machine as it is now</numerusform>
            <numerusform>%n tests of this machine as it is now</numerusform>
        </translation>
    </message>
</context>
</TS>
