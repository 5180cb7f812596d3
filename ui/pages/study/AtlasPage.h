#pragma once

#include "core/board/Position.h"
#include "core/study/Atlas.h"
#include "ui/jobs/Job.h"

#include <QWidget>

class QLabel;
class QTableWidget;

namespace liberty::ui {

class BoardButton;

/// The empty NoGo boards, from the table that `liberty atlas` wrote. It is only ever shown, never used to answer.
class AtlasPage : public QWidget {
    Q_OBJECT
public:
    explicit AtlasPage(Session &session);

    QTableWidget *strips() const { return m_strips; }
    QTableWidget *rectangles() const { return m_rectangles; }

signals:
    void opened(const liberty::Position &position);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Known {
        study::AtlasEntry entry;
        std::optional<cgt::Value> value;
        std::optional<study::AtlasCost> cost;
    };
    /// By rows and then columns, in both orientations.
    using Sizes = std::map<std::pair<int, int>, Known>;

    static Sizes load(const Work &work);
    static QString briefValue(const Known &known, std::size_t maxLength);
    void buildLayout();
    void showSizes(const Sizes &sizes);
    void showStrips();
    void showRectangles();
    void showDetails(int rows, int columns);

    Sizes m_sizes;
    QTableWidget *m_strips;
    QTableWidget *m_rectangles;
    QLabel *m_stripsNote;
    QLabel *m_legend;
    BoardButton *m_board;
    QLabel *m_title;
    QLabel *m_details;
    Job<Sizes> m_loader;
};

} // namespace liberty::ui
