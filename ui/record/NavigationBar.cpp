#include "ui/record/NavigationBar.h"

#include "ui/common/Widgets.h"
#include "ui/record/GameTreeView.h"

#include <QBoxLayout>

namespace liberty::ui {

NavigationBar::NavigationBar(QWidget *owner, Document &document)
    : QWidget(owner), m_document(document), m_stepper(new Stepper(owner)), m_tree(new GameTreeView(document))
{
    const auto switcher = [&](const QString &text, const QKeySequence &key, int direction) {
        return makeAction(owner, text, key,
                          [this, direction] { m_document.goTo(m_document.variation(direction).value()); });
    };
    m_previousVariation = switcher(tr("&Previous variation"), Qt::Key_Up, -1);
    m_nextVariation = switcher(tr("&Next variation"), Qt::Key_Down, 1);
    m_menuActions = m_stepper->menuActions() + QList{makeSeparator(this), m_previousVariation, m_nextVariation};

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(10);
    layout->addWidget(m_stepper);
    layout->addWidget(m_tree, 1);
    layout->addStretch();

    connect(m_stepper, &Stepper::moveRequested, &document, &Document::goToDepth);
    connect(m_stepper, &Stepper::numberEntered, &document, &Document::goToMove);
    connect(m_stepper, &Stepper::typingFinished, this, &NavigationBar::typingFinished);
    connect(&document, &Document::changed, this, &NavigationBar::refresh);
    refresh();
}

void NavigationBar::refresh()
{
    const record::Record &record = m_document.record();
    const record::NodeId end = m_document.line().back();
    m_stepper->setPlace(record.depth(m_document.current()), record.depth(end));
    m_stepper->setNumbers(record.moveNumber(m_document.current()), record.moveNumber(end));
    m_previousVariation->setEnabled(m_document.variation(-1).has_value());
    m_nextVariation->setEnabled(m_document.variation(1).has_value());
}

Reel NavigationBar::reel() const
{
    auto steps = std::make_shared<std::vector<record::Step>>();
    for (const record::NodeId node : m_document.line())
        steps->push_back(m_document.record().step(node));
    return {steps->size() - 1, m_document.record().depth(m_document.current()),
            [steps, position = Position(m_document.record().board()),
             taken = std::size_t(0)](const longgame::Integer &move) mutable {
                for (; taken <= move; ++taken)
                    for (const record::Change &change : (*steps)[taken].changes)
                        position.set(change.point, change.cell);
                const std::optional<Move> &last = (*steps)[taken - 1].move;
                return Reel::Still{position, last ? std::optional(last->point) : std::nullopt};
            }};
}

} // namespace liberty::ui
