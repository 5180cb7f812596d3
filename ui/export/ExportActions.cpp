#include "ui/export/ExportActions.h"

#include "core/record/Diagram.h"
#include "ui/board/BoardView.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/export/FigureDialog.h"
#include "ui/export/FramesDialog.h"
#include "ui/figure/TableFigure.h"
#include "ui/figure/ValueCopy.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace liberty::ui {

ExportActions::ExportActions(QWidget *window, Session &session)
    : QObject(window),
      m_window(window),
      m_session(session),
      m_figure(
          makeAction(window, tr("Export a &figure…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] { exportFigure(); })),
      m_frames(makeAction(window, tr("Export fra&mes…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, [this] { exportFrames(); })),
      m_picture(makeAction(window, tr("Copy the board as a p&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                           [this] { copyPicture(); })),
      m_diagram(makeAction(window, tr("Copy the board as a dia&gram"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                           [this] { copyDiagram(); })),
      m_valueActions(makeValueCopyActions(window, [this] { return value(); }))
{
    m_valueActions[0]->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    m_valueActions[1]->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
}

void ExportActions::addTo(QMenu &menu, Menu which)
{
    if (which != Menu::File && which != Menu::Edit)
        return;
    menu.addActions(which == Menu::File ? QList{m_figure, m_frames} : QList{m_picture, m_diagram} + m_valueActions);
    menu.addSeparator();
    connect(&menu, &QMenu::aboutToShow, this, &ExportActions::enableThoseThatApply, Qt::UniqueConnection);
    connect(&menu, &QMenu::aboutToHide, this, &ExportActions::enableAll, Qt::UniqueConnection);
}

void ExportActions::enableThoseThatApply()
{
    m_figure->setEnabled(!figures().isEmpty());
    m_frames->setEnabled(replay().has_value());
    m_picture->setEnabled(board() != nullptr);
    m_diagram->setEnabled(board() && board()->position().board().isGrid());
    for (QAction *action : std::as_const(m_valueActions))
        action->setEnabled(value() != nullptr);
}

/// What is on show changes without notice, and the keys must then work.
void ExportActions::enableAll()
{
    for (QAction *action : QList{m_figure, m_frames, m_picture, m_diagram} + m_valueActions)
        action->setEnabled(true);
}

QList<NamedFigure> ExportActions::figures() const
{
    const Page::Parts &parts = m_page->parts();
    QList<NamedFigure> found;
    for (const FigureSource *source : QList<FigureSource *>{parts.board} + parts.figures)
        if (source && source->isVisible() && !source->figureName().isEmpty())
            found.append({source->figureName(), std::bind_front(&FigureSource::paintFigure, source)});
    return found + tableFigures();
}

QList<NamedFigure> ExportActions::tableFigures() const
{
    QList<NamedFigure> found;
    for (const QAbstractItemView *table : m_page->parts().tables)
        if (table->isVisible() && table->model()->rowCount() > 0)
            found.append({table->accessibleName(), [table](QPainter &painter, const QPalette &palette) {
                              paintTableFigure(painter, palette, *table);
                          }});
    return found;
}

const BoardView *ExportActions::board() const
{
    const BoardView *view = m_page->parts().board;
    return view && view->isVisible() ? view : nullptr;
}

std::optional<ReplayFrames> ExportActions::replay() const
{
    std::optional<ReplayFrames> frames = m_page->replay();
    return frames && frames->lastMove > 0 ? std::move(frames) : std::nullopt;
}

/// Of several, the one whose panel has the keyboard.
const QLabel *ExportActions::value() const
{
    QList<QLabel *> labels = m_page->parts().values;
    labels.removeIf([](const QLabel *label) { return !label->isVisible() || !offersValue(*label); });
    for (const QWidget *panel = m_window->focusWidget(); panel; panel = panel->parentWidget())
        for (const QLabel *label : std::as_const(labels))
            if (panel->isAncestorOf(label))
                return label;
    return labels.value(0);
}

void ExportActions::exportFigure()
{
    const QList<NamedFigure> sources = figures();
    if (sources.isEmpty())
        return;
    std::optional<BoardOptions::Subject> subject;
    if (board())
        subject = {board(), m_page->document(),
                   tableFigures().isEmpty() ? std::nullopt : std::optional(tableFigures().front())};
    auto *dialog = new FigureDialog(sources, subject, m_window);
    connect(dialog, &FigureDialog::exported, this, &ExportActions::exported);
    dialog->open();
}

void ExportActions::exportFrames()
{
    if (std::optional<ReplayFrames> frames = replay())
        (new FramesDialog(std::move(*frames), m_session, m_window))->open();
}

void ExportActions::copyPicture()
{
    if (const BoardView *view = board()) {
        copyDrawing(draw(std::bind_front(&BoardView::paintFigure, view), Medium::Colour));
        emit exported(tr("The picture is on the clipboard."));
    }
}

void ExportActions::copyDiagram()
{
    if (const BoardView *view = board(); view && view->position().board().isGrid()) {
        QGuiApplication::clipboard()->setText(
            toQString(record::toDiagram(view->position().withRedAsHoles(), view->toMove())));
        emit exported(tr("The diagram is on the clipboard."));
    }
}

} // namespace liberty::ui
