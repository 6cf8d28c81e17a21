// SPDX-License-Identifier: GPL-3.0-or-later
#include "overviewpage.h"

#include "engine/charts/systemchart.h"
#include "engine/documents/answer.h"
#include "engine/documents/systemreport.h"
#include "engine/documents/systemtables.h"
#include "engine/formats/markdown.h"
#include "engine/wording/text.h"
#include "mitigationlist.h"
#include "rebootcard.h"
#include "ui/exports/imagedialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QScrollArea>

namespace mitibench {

OverviewPage::OverviewPage(RunLibrary &library, SystemInfo system, SwitchChecks switches,
                           const std::optional<Status> &baselineTimer)
    : m_system(std::move(system))
    , m_switches(std::move(switches))
    , m_banner(new UpdateBanner(library, m_system))
    , m_listPlace(new QVBoxLayout)
{
    auto *cards = new QHBoxLayout;
    for (FigureCard *card : {m_protection, m_update, m_precision}) {
        cards->addWidget(card, 1);
    }
    m_update->layout()->addWidget(m_openUpdate);
    m_facts->showAllRows();
    auto *sharing = new QHBoxLayout;
    sharing->addWidget(m_copy);
    sharing->addWidget(m_export);
    sharing->addStretch();
    auto *details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    details->addLayout(sharing);
    details->addWidget(m_facts);

    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setSpacing(8);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_title, m_subtitle, m_banner}) {
        column->addWidget(widget);
    }
    column->addLayout(cards);
    auto *reboots = new RebootCard(m_system, baselineTimer);
    column->addWidget(reboots);
    column->addWidget(m_listTitle);
    column->addLayout(m_listPlace);
    column->addWidget(m_showDetails);
    column->addWidget(m_details);
    column->addStretch(1);
    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidget(content);
    m_scroller = scroller;
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);

    connect(reboots, &RebootCard::experimentRequested, this, &OverviewPage::experimentRequested);
    connect(reboots, &RebootCard::failed, this, &OverviewPage::failed);
    connect(m_banner, &UpdateBanner::measureRequested, this, &OverviewPage::measureRequested);
    connect(m_showDetails, &QToolButton::toggled, this,
            [this] { m_facts->setTable(factTable({}, systemFacts(m_system))); });
    OverviewPage::retranslate();
}

QString OverviewPage::remark() const
{
    const int open = protectionOf(m_system).needingAttention;
    return open > 0 ? tr("%n need(s) attention", nullptr, open) : QString();
}

void OverviewPage::showProtection()
{
    const auto [affecting, open] = protectionOf(m_system);
    if (m_system.vulnerabilities.isEmpty()) {
        m_protection->setFigure(tr("Protection"), tr("Unknown"), tr("the kernel does not report it"), Tone::Muted);
    } else if (affecting == 0) {
        m_protection->setFigure(tr("Protection"), tr("Not affected"), tr("by any flaw that the kernel reports"),
                                Tone::Good);
    } else {
        m_protection->setFigure(tr("Protection"), tr("%1 of %2").arg(affecting - open).arg(affecting),
                                tr("flaws that affect this CPU are mitigated"), open > 0 ? Tone::Caution : Tone::Good);
    }
}

void OverviewPage::setResolution(const std::optional<Resolution> &resolution)
{
    m_resolution = resolution;
    m_precision->setFigure(tr("Smallest loss it can show"), resolution ? percentText(resolution->acrossBoots) : u"–"_s,
                           resolution ? tr("9 times in 10, across a reboot") : tr("known after the first run"),
                           resolution ? Tone::Plain : Tone::Muted);
}

void OverviewPage::setLastUpdate(const std::optional<Comparison> &comparison)
{
    m_lastUpdate = comparison;
    const Answer answer =
        comparison ? answerOf(*comparison) : Answer{u"–"_s, tr("known after a run before and one after")};
    m_update->setFigure(tr("The last change measured"), answer.figure, answer.caption, answer.tone);
    m_openUpdate->setText(tr("&Open the comparison"));
    m_openUpdate->setVisible(comparison.has_value());
}

void OverviewPage::openLastUpdate()
{
    QStringList ids;
    for (const Configuration &side : m_lastUpdate.value_or(Comparison()).configurations) {
        ids << idsOfRuns(side.runs);
    }
    Q_EMIT compareRequested(ids);
}

void OverviewPage::copyMarkdown()
{
    const QString text =
        inExportLanguage([this] { return toMarkdown(systemDocument(m_system, PrivateDetails::LeftOut)); });
    QGuiApplication::clipboard()->setText(text);
    Q_EMIT copied();
}

void OverviewPage::exportImage()
{
    (new ImageDialog(this, [this](PrivateDetails details) { return systemChart(m_system, details); }))->open();
}

void OverviewPage::retranslate()
{
    m_title->setText(shortCpuName(m_system.cpu.model.value_or(Text::tr("Unknown CPU"))));
    m_subtitle->setText(systemOutline(m_system));
    m_scroller->setAccessibleName(tr("This machine"));
    m_listTitle->setText(tr("Mitigations"));
    m_showDetails->setText(tr("&All details of this machine"));
    m_copy->setText(tr("Co&py as Markdown"));
    m_export->setText(tr("Export &image…"));
    m_facts->setAccessibleName(tr("This machine"));
    if (m_showDetails->isChecked()) {
        m_facts->setTable(factTable({}, systemFacts(m_system)));
    }
    // Later, because a palette's change goes on to the old one's children.
    if (m_list != nullptr) {
        m_list->hide();
        m_list->deleteLater();
    }
    auto *list = new MitigationList(m_system, m_switches);
    connect(list, &MitigationList::toggleRequested, this, &OverviewPage::toggleRequested);
    connect(list, &MitigationList::experimentRequested, this,
            [this](const QString &file) { Q_EMIT experimentRequested({file}); });
    m_listPlace->addWidget(m_list = list);
    showProtection();
    setResolution(m_resolution);
    setLastUpdate(m_lastUpdate);
}

}
