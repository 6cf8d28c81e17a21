// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/documents/outline.h"

#include <QTreeWidget>

namespace mitibench {

/// Workloads and areas as bars with their intervals. Each opens into its tests.
class OutlineView : public QTreeWidget
{
public:
    OutlineView();

    void setOutline(const QList<OutlineBranch> &branches);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();
};

}
