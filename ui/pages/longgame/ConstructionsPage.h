#pragma once

#include "core/longgame/GameCheck.h"
#include "ui/jobs/Job.h"
#include "ui/pages/Page.h"
#include "ui/pages/longgame/Playhead.h"
#include "ui/pages/longgame/Preparation.h"

class QLabel;

namespace liberty::ui {

class Badge;
class BoardView;
class JobStatus;
class LapField;
class Legend;
class OverlayBar;
class StoryPanel;
class Timeline;
class Stepper;
class ZoomBar;

/// Steps through the constructed games. It connects the Playhead with the board, the timeline and the panels.
class ConstructionsPage : public Page {
    Q_OBJECT
public:
    ConstructionsPage(Session &session, Document &document);
    static bool canShow(const record::GameFile &game);
    static record::GameFile sample();

    QString title() const override;
    QString help() const override;
    QList<QAction *> actionsFor(Menu menu) const override;
    void setProjector(bool isOn) override;

    std::optional<ReplayFrames> replay() const override;
    std::optional<record::GameFile> blank() const override;

private:
    void connectStepping();
    void connectJobs();
    void makeActions();
    QWidget *makeBoardSide();
    QWidget *makePanelSide(Session &session);
    void buildLayout();
    void addOverlays();
    void followGame();
    void followView();
    void followMove();
    void exportStretch();
    void check();
    void showCheck(const longgame::GameCheck &check);

    Playhead m_playhead;
    Preparation m_preparation;
    BoardView *m_view;
    OverlayBar *m_overlayBar;
    Legend *m_legend;
    QLabel *m_subtitle;
    QLabel *m_headline;
    Badge *m_exact;
    QLabel *m_length;
    QLabel *m_idea;
    StoryPanel *m_story;
    Timeline *m_timeline;
    Stepper *m_stepper;
    LapField *m_lapField;
    ZoomBar *m_zoomBar;
    JobStatus *m_status;
    QWidget *m_panel = nullptr;
    QWidget *m_controls = nullptr;
    QAction *m_digits = nullptr;
    QAction *m_anatomy = nullptr;
    QAction *m_fullNumbers = nullptr;
    QAction *m_pin = nullptr;
    QAction *m_swap = nullptr;
    QAction *m_checkAction = nullptr;
    QAction *m_copy = nullptr;
    QAction *m_exportAction = nullptr;
    QAction *m_send = nullptr;
    QList<QAction *> m_partJumps;
    Job<longgame::GameCheck> m_check;
    Job<QString> m_export;
};

} // namespace liberty::ui
