#include "ui/pages/longgame/GamePicker.h"

#include "ui/common/Text.h"
#include "ui/pages/longgame/Playhead.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace liberty::ui {

using longgame::Recipe;

GamePicker::GamePicker(const Playhead &playhead)
    : m_playhead(playhead), m_recipes(new QComboBox), m_rows(new QSpinBox), m_columns(new QSpinBox)
{
    m_recipes->setObjectName("construction");
    m_recipes->setFocusPolicy(Qt::TabFocus);
    m_recipes->setAccessibleName(tr("Construction"));
    m_recipes->setToolTip(toolTipText(tr("A construction is a rule that spells out one very long game of Go.")));
    for (const Recipe &recipe : longgame::recipes()) {
        m_recipes->addItem(translated(recipe.title));
        m_recipes->setItemData(m_recipes->count() - 1, toolTipText(translated(recipe.idea)), Qt::ToolTipRole);
    }
    m_rows->setObjectName("rows");
    m_rows->setAccessibleName(tr("Rows"));
    m_columns->setObjectName("columns");
    m_columns->setAccessibleName(tr("Columns"));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_recipes);
    layout->addWidget(m_rows);
    layout->addWidget(new QLabel("×"));
    layout->addWidget(m_columns);

    followGame();
    for (QSpinBox *side : {m_rows, m_columns}) {
        side->setKeyboardTracking(false);
        side->setMinimumWidth(fontMetrics().horizontalAdvance("000") + 24);
        connect(side, &QSpinBox::valueChanged, this, &GamePicker::choose);
        connect(side, &QSpinBox::editingFinished, this, [this, side] {
            if (side->hasFocus())
                emit finished();
        });
    }
    connect(m_recipes, &QComboBox::currentIndexChanged, this, &GamePicker::choose);
    connect(&playhead, &Playhead::gameChanged, this, &GamePicker::followGame);
}

void GamePicker::choose()
{
    const Recipe &recipe = longgame::recipes()[m_recipes->currentIndex()];
    const int wantedRows = m_playhead.game().recipe().isForOneRow() ? m_columns->value() : m_rows->value();
    emit chosen({&recipe, recipe.boardNear(wantedRows, m_columns->value())});
}

void GamePicker::followGame()
{
    const QSignalBlocker quiet[]{QSignalBlocker(m_recipes), QSignalBlocker(m_rows), QSignalBlocker(m_columns)};
    const Recipe &recipe = m_playhead.game().recipe();
    m_recipes->setCurrentIndex(static_cast<int>(&recipe - longgame::recipes().data()));
    m_rows->setRange(recipe.minRows, recipe.maxRows);
    m_rows->setEnabled(!recipe.isForOneRow());
    m_rows->setValue(m_playhead.game().board().rows());
    m_rows->setSingleStep(recipe.hasLaps() ? 2 : 1);
    m_columns->setEnabled(!recipe.hasLaps());
    m_columns->setRange(recipe.minColumns, Recipe::maxSide);
    m_columns->setValue(m_playhead.game().board().columns());
    for (QSpinBox *side : {m_rows, m_columns})
        side->setToolTip(toolTipText(side->accessibleName() + ": " + translated(recipe.allowedSizes())));
}

} // namespace liberty::ui
