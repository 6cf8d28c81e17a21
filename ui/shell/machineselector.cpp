// SPDX-License-Identifier: GPL-3.0-or-later
#include "machineselector.h"

#include "engine/remote/notices.h"
#include "engine/remote/remotemachine.h"
#include "engine/remote/sshlink.h"
#include "ui/widgets/dialogs.h"

#include <QInputDialog>
#include <QSettings>

namespace mitibench {
namespace {

constexpr QLatin1StringView serversKey{"servers"};

}

MachineSelector::MachineSelector(std::shared_ptr<Machine> local, RunStore store, bool isSandboxed)
    : m_local(std::move(local))
    , m_store(std::move(store))
    , m_isSandboxed(isSandboxed)
    , m_destinations(QSettings().value(serversKey).toStringList())
{
    setObjectName("machines");
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::activated, this, &MachineSelector::take);
}

MachineSelector::~MachineSelector()
{
    stopConnecting();
}

void MachineSelector::readAnew()
{
    if (isEnabled() && !m_connecting) {
        connectTo(m_current);
    }
}

void MachineSelector::stopConnecting()
{
    if (const std::shared_ptr<Machine> machine = std::exchange(m_connecting, {})) {
        machine->hangUp();
        retranslate();
    }
}

void MachineSelector::take(int index)
{
    retranslate();
    if (index <= m_destinations.size()) {
        connectTo(m_destinations.value(index - 1));
    } else if (index > m_destinations.size() + 1) {
        QStringList others = m_destinations;
        others.removeAll(m_current);
        remember(others);
        connectTo({});
    } else if (m_isSandboxed) {
        Q_EMIT failed(notices::remoteInSandbox());
    } else {
        QInputDialog *dialog = dialogs::input(
            window(), tr("A destination as you give it to ssh, such as web1 or admin@web1.example.org:"));
        connect(dialog, &QInputDialog::textValueChanged, dialog, [dialog](const QString &text) {
            dialogs::setAcceptable(dialog, static_cast<bool>(checkDestination(text.trimmed())));
        });
        connect(dialog, &QInputDialog::textValueSelected, this,
                [this](const QString &text) { connectTo(text.trimmed()); });
    }
}

void MachineSelector::connectTo(const QString &destination)
{
    stopConnecting();
    m_connecting = destination.isEmpty() ? m_local : std::make_shared<RemoteMachine>(m_store, destination);
    setItemText(currentIndex(), tr("Connecting…"));
    m_worker.start([this, destination, machine = m_connecting] {
        m_worker.reply([this, destination, machine, view = machine->view()] {
            if (machine != m_connecting) {
                return;
            }
            m_connecting.reset();
            m_current = view ? destination : m_current;
            const bool isNew = view && !destination.isEmpty() && !m_destinations.contains(destination);
            remember(isNew ? m_destinations + QStringList{destination} : m_destinations);
            if (view) {
                Q_EMIT chosen(machine, *view);
            } else {
                Q_EMIT failed(view.error());
            }
        });
    });
}

void MachineSelector::remember(const QStringList &destinations)
{
    m_destinations = destinations;
    QSettings().setValue(serversKey, destinations);
    retranslate();
}

void MachineSelector::retranslate()
{
    setAccessibleName(tr("The machine to measure"));
    clear();
    addItems(QStringList{tr("This machine")} + m_destinations + QStringList{tr("Add a server…")});
    if (!m_current.isEmpty()) {
        addItem(tr("Forget this server"));
    }
    setCurrentIndex(static_cast<int>(m_destinations.indexOf(m_current)) + 1);
}

}
