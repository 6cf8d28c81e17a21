// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QGraphicsScene>

namespace mitibench {

/// Hides the scene's own lines of text, and returns them as SVG elements, scaled by `zoom`. Qt's generator would cut a
/// line at every change of script, and place the pieces for the font that we have and a viewer may lack.
QByteArray takeTextsAsSvg(const QGraphicsScene &scene, qreal zoom);

}
