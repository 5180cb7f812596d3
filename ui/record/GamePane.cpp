#include "ui/record/GamePane.h"

#include "core/board/BoardText.h"
#include "ui/board/Legend.h"
#include "ui/board/Signs.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/common/WrapLayout.h"
#include "ui/record/NavigationBar.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace liberty::ui {
namespace {

class LastMoveOverlay : public Overlay {
public:
    explicit LastMoveOverlay(const Document &document) : m_document(document) {}

    void paint(const Canvas &canvas, Layer layer) const override
    {
        if (const auto &move = m_document.record().step(m_document.current()).move; move && layer == Layer::Marks)
            canvas.mark(move->point, lastMoveMark(move->colour));
    }

private:
    const Document &m_document;
};

} // namespace

GamePane::GamePane(const Position &start, Validator validator)
    : m_document(record::Record(start)),
      m_validator(std::move(validator)),
      m_view(new BoardView(this)),
      m_editBar(new EditBar(this, m_document, *m_view)),
      m_overlayBar(new OverlayBar(this)),
      m_legend(new Legend),
      m_navigation(new NavigationBar(this, m_document)),
      m_examples(new QMenu(tr("&Examples"), this)),
      m_examplesButton(makeButton(m_examples->menuAction(), Qt::ToolButtonTextOnly)),
      m_new(makeAction(this, tr("&New"), Qt::CTRL | Qt::Key_N, [this] { open(Position(m_document.record().board())); }))
{
    m_examplesButton->setPopupMode(QToolButton::InstantPopup);
    m_examples->setToolTipsVisible(true);
    makeEditActions();
    setFocusProxy(m_view);

    auto *top = new QHBoxLayout;
    top->addWidget(m_editBar, 1);
    top->addWidget(m_examplesButton, 0, Qt::AlignTop);
    auto *bottom = new WrapLayout;
    bottom->addWidget(m_navigation, 1);
    bottom->addSpacing(0);
    bottom->addWidget(m_overlayBar);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 2);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_legend);
    layout->addLayout(bottom);

    const auto showPosition = [this] { m_view->setPosition(m_document.position()); };
    connect(&m_document, &Document::changed, this, showPosition);
    connect(m_navigation, &NavigationBar::typingFinished, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_overlayBar, &OverlayBar::changed, this, [this] {
        m_view->setOverlays(m_overlayBar->active());
        m_legend->setOverlays(m_overlayBar->active());
    });
    m_overlayBar->addPermanent(std::make_unique<LastMoveOverlay>(m_document));
    showPosition();
}

void GamePane::makeEditActions()
{
    m_editActions = {makeAction(this, tr("&Copy the position"), Qt::CTRL | Qt::Key_C, [this] { copy(); }),
                     makeAction(this, tr("&Paste a position"), Qt::CTRL | Qt::Key_V, [this] { paste(); }),
                     makeSeparator(this),
                     makeAction(this, tr("Ro&tate clockwise"), Qt::CTRL | Qt::Key_R,
                                [this] { transform(quarterTurnClockwise, tr("rotation")); }),
                     makeAction(this, tr("&Mirror left and right"), Qt::CTRL | Qt::Key_M,
                                [this] { transform(mirrorLeftRight, tr("mirroring")); }),
                     makeAction(this, tr("Mirror top and &bottom"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                                [this] { transform(mirrorTopBottom, tr("mirroring")); }),
                     makeAction(this, tr("&Swap colours"), Qt::CTRL | Qt::Key_I,
                                [this] {
                                    m_document.replace(m_document.record().withColoursSwapped(), m_document.current(),
                                                       tr("swap of colours"));
                                }),
                     makeSeparator(this)};
    m_editActions += m_editBar->menuActions();
}

QList<QAction *> GamePane::actionsFor(Menu menu) const
{
    switch (menu) {
    case Menu::File: return {m_new, m_examples->menuAction()};
    case Menu::Edit: return m_editActions;
    case Menu::View: return m_overlayBar->toggles() + QList{m_editActions.back()} + m_view->zoomActions();
    case Menu::Go: break;
    }
    return m_navigation->menuActions();
}

void GamePane::open(const Position &position, Colour toMove)
{
    m_document.replace(record::Record(position, toMove), record::NodeId::Root, tr("new position"));
}

void GamePane::setProjector(bool isOn)
{
    for (QWidget *control : std::initializer_list<QWidget *>{m_editBar, m_examplesButton, m_overlayBar, m_navigation})
        control->setVisible(!isOn);
    QFont legendFont = font();
    legendFont.setPointSizeF(legendFont.pointSizeF() * (isOn ? 1.6 : 1));
    m_legend->setFont(legendFont);
    m_view->setFocus();
}

void GamePane::transform(const Symmetry &symmetry, const QString &description)
{
    m_document.replace(m_document.record().transformed(symmetry), m_document.current(), description);
}

void GamePane::copy()
{
    QGuiApplication::clipboard()->setText(toQString(toText(m_document.position())));
}

void GamePane::paste()
{
    try {
        const Position position = readPosition(QGuiApplication::clipboard()->text().toStdString());
        m_validator(position);
        open(position);
    } catch (const InputError &error) {
        m_view->setNotice(Notice{tr("Nothing was pasted. %1").arg(translated(error.message()))});
    }
}

} // namespace liberty::ui
