#include "ui/pages/study/OpeningsPage.h"

#include "core/board/Symmetry.h"
#include "ui/board/BoardView.h"
#include "ui/board/Legend.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/pages/study/Tables.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>

namespace liberty::ui {
namespace {

struct MoveColumn {
    Points study::Opening::*points;
    Mark mark;
    QString name;
};

std::array<MoveColumn, 4> moveColumns()
{
    using study::Opening;
    return {
        {{&Opening::wins, {Shape::Circle, 0.3, ink::green, QColor(0x00, 0x4b, 0x36), 0.05}, OpeningsPage::tr("Wins")},
         {&Opening::draws, {Shape::Square, 0.22, ink::skyBlue, ink::blue, 0.05}, OpeningsPage::tr("Draws")},
         {&Opening::losses,
          {Shape::Cross, 0.2, Qt::transparent, QColor(0x9c, 0x2a, 0x00), 0.09},
          OpeningsPage::tr("Loses")},
         {&Opening::unknown,
          {Shape::BrokenCircle, 0.24, Qt::transparent, Qt::black, 0.05},
          OpeningsPage::tr("Not known")}}};
}

QString gameNameOf(const study::Opening &opening)
{
    return translated(opening.game.rules().nameWith(opening.game.options()));
}

class FirstMovesOverlay : public Overlay {
public:
    explicit FirstMovesOverlay(std::function<const study::Opening *()> opening) : m_opening(std::move(opening)) {}

    void paint(const Canvas &canvas, Layer layer) const override
    {
        const study::Opening *opening = m_opening();
        if (!opening || layer != Layer::Marks)
            return;
        const Board &board = opening->game.board();
        for (const MoveColumn &column : moveColumns())
            for (const Point point : board.points())
                if (std::ranges::any_of(allSymmetries, [&](const Symmetry &symmetry) {
                        return symmetry(board) == board &&
                               std::ranges::count(opening->*column.points,
                                                  board.pointAt(symmetry(board.coordinateOf(point), board.rows(),
                                                                         board.columns()))) > 0;
                    }))
                    canvas.mark(point, column.mark);
    }

    QList<LegendEntry> legend() const override
    {
        QList<LegendEntry> entries;
        for (const MoveColumn &column : moveColumns())
            entries += legendEntry(column.mark, column.name,
                                   OpeningsPage::tr("What a first move there leads to, with best play."));
        return entries;
    }

private:
    std::function<const study::Opening *()> m_opening;
};

} // namespace

OpeningsPage::OpeningsPage()
    : m_marks(std::make_unique<FirstMovesOverlay>([this] { return current(); })),
      m_games(new QComboBox),
      m_table(new QTableWidget),
      m_board(new BoardView)
{
    m_openings = study::readOpenings(builtInText("first-moves.tsv"));
    for (const study::Opening &opening : m_openings)
        if (m_games->findText(gameNameOf(opening)) < 0)
            m_games->addItem(gameNameOf(opening));
    m_games->setObjectName("openingsGame");
    m_games->setAccessibleName(tr("Game"));
    makeStudyTable(m_table, "openings", tr("First moves"));
    QStringList headings{tr("Board"), tr("First player")};
    for (const MoveColumn &column : moveColumns())
        headings += column.name;
    m_table->setColumnCount(static_cast<int>(headings.size()));
    m_table->setHorizontalHeaderLabels(headings);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
    m_table->horizontalHeader()->setMinimumSectionSize(4 * fontMetrics().height());
    m_table->verticalHeader()->hide();
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_board->setObjectName("openingsBoard");
    m_board->setOverlays({m_marks.get()});
    auto *legend = new Legend;
    legend->setOverlays({m_marks.get()});
    QLabel *note = makeLabel("openingsNote");
    note->setText(tr("Exact, and computed by this program, without komi or the swap rule. The table leaves out mirror "
                     "images. A double click or Enter opens a board."));

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_games, 0, 0, Qt::AlignLeft);
    layout->addWidget(m_table, 1, 0);
    layout->addWidget(note, 2, 0);
    layout->addWidget(m_board, 0, 1, 2, 1);
    layout->addWidget(legend, 2, 1);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);
    setFocusProxy(m_table);
    connect(m_games, &QComboBox::currentIndexChanged, this, &OpeningsPage::showGame);
    connect(m_table, &QTableWidget::currentCellChanged, this, &OpeningsPage::showBoard);
    onOpen(m_table, [this](const QModelIndex &) { emit opened(current()->game); });
    showGame();
}

OpeningsPage::~OpeningsPage() = default;

const study::Opening *OpeningsPage::current() const
{
    const int row = m_table->currentRow();
    return row >= 0 && row < std::ssize(m_shown) ? m_shown[row] : nullptr;
}

void OpeningsPage::showGame()
{
    m_table->setRowCount(0);
    m_shown.clear();
    for (const study::Opening &opening : m_openings) {
        if (gameNameOf(opening) != m_games->currentText())
            continue;
        const int row = m_table->rowCount();
        const Board &board = opening.game.board();
        m_shown.push_back(&opening);
        m_table->insertRow(row);
        setCentredCell(m_table, row, 0, tr("%1×%2").arg(board.rows()).arg(board.columns()));
        const std::string_view result = opening.result();
        setCentredCell(m_table, row, 1,
                       result == "win"    ? tr("wins")
                       : result == "loss" ? tr("loses")
                       : result == "draw" ? tr("draws")
                                          : tr("not known"));
        for (int column = 2; const MoveColumn &each : moveColumns())
            setCentredCell(m_table, row, column++, toQString(board.namesOf(opening.*each.points)));
    }
    m_table->setCurrentCell(m_table->rowCount() - 1, 0);
    m_table->scrollToBottom();
}

void OpeningsPage::showBoard()
{
    if (current())
        m_board->setPosition(current()->game.position());
}

} // namespace liberty::ui
