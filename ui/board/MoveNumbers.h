#pragma once

#include "ui/board/Overlay.h"

#include <QCoreApplication>

#include <variant>

namespace liberty::ui {

/// Numbers on the stones of the latest moves, as in a book.
class MoveNumbers : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(MoveNumbers)
public:
    /// A stone, a pass, or what was done in place of a stone.
    using Turn = std::variant<Stone, std::monostate, QString>;

    /// The turns lead to `position`, and the first has that number.
    MoveNumbers(const Position &position, const std::vector<Turn> &turns, int firstNumber);

    void paint(const Canvas &canvas, Layer layer) const override;
    /// The turns whose stones are not on the board: "3 at C4, 7 passes".
    QString caption() const { return m_missing.join(tr(", ")); }

private:
    std::vector<std::pair<Stone, int>> m_numbered;
    QStringList m_missing;
};

} // namespace liberty::ui
