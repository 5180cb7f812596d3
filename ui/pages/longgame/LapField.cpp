#include "ui/pages/longgame/LapField.h"

#include "ui/common/Text.h"
#include "ui/pages/longgame/Playhead.h"
#include "ui/replay/NumberText.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace liberty::ui {

LapField::LapField(Playhead &playhead) : m_playhead(playhead), m_field(new QLineEdit)
{
    m_field->setObjectName("lapNumber");
    m_field->setAccessibleName(tr("Lap"));
    m_field->setToolTip(toolTipText(tr("Laps differ in length, so a move is counted within its lap. Type the number of "
                                       "a lap, or a power such as 10^70, and press Enter.")));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(new QLabel(tr("in lap")));
    layout->addWidget(m_field, 1);
    connect(m_field, &QLineEdit::returnPressed, this, &LapField::enter);
    connect(&playhead, &Playhead::moved, this, &LapField::followMove);
    followMove();
}

void LapField::followMove()
{
    const std::optional<longgame::LapMove> &inLap = m_playhead.moment().inLap;
    if (inLap && !(m_field->hasFocus() && m_field->isModified())) // Playback must not overwrite what is being typed.
        m_field->setText(commaText(inLap->lap));
}

void LapField::enter()
{
    try {
        m_playhead.goTo(m_playhead.game().readLap(withoutBreaks(m_field->text()).toStdString()));
    } catch (const InputError &) {
        m_field->selectAll();
        emit refused(tr("There is no such lap. Type a number from 0 to %1.")
                         .arg(breakable(commaText(*m_playhead.game().length().laps - 1))));
        return;
    }
    m_field->setModified(false);
    followMove();
    emit entered();
}

} // namespace liberty::ui
