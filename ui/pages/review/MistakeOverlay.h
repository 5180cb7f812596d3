#pragma once

#include "ui/board/Overlay.h"
#include "ui/pages/review/GameReview.h"

#include <QCoreApplication>

namespace liberty::ui {

/// Where the line goes on with a mistake: that move, and the better one.
class MistakeOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(MistakeOverlay)
public:
    MistakeOverlay(const GameReview &game, const Document &document) : m_game(game), m_document(document) {}

    void paint(const Canvas &canvas, Layer layer) const override;
    QList<LegendEntry> legend() const override;

private:
    const GameReview &m_game;
    const Document &m_document;
};

} // namespace liberty::ui
