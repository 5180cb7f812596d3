#include "ui/pages/nopass/Exhibition.h"

#include "core/cgt/Copier.h"
#include "ui/jobs/JobStatus.h"

namespace liberty::ui {
namespace {

/// The exhibits are kept for as long as their page, and must not keep the session's store.
void copyValues(nopass::Exhibit &exhibit, cgt::Copier &copier)
{
    const auto copy = [&](nopass::Interval &interval) {
        const cgt::Value lower = copier(interval.lowerValue());
        interval = {{lower.game, copier(interval.upperValue()).game, interval.isRough}, lower.store};
    };
    copy(exhibit.standard.value);
    for (auto *moves : {&exhibit.standard.ownerMoves, &exhibit.standard.invaderMoves})
        for (nopass::EyeMove &move : *moves) {
            copy(move.after);
            copy(move.incentive);
        }
    copy(exhibit.withSuicide);
    copy(exhibit.withPrisonerReturn);
}

} // namespace

Exhibition::Exhibition(Session &session)
    : m_job(session, [this](const std::vector<nopass::Exhibit> &exhibits) {
          m_exhibits = exhibits;
          emit ready();
      })
{
}

void Exhibition::prepare()
{
    if (!m_exhibits.empty() || m_job.isRunning())
        return;
    m_job.start([](const Work &work, const auto &) {
        using nopass::Setting;
        std::vector<std::pair<std::string, Setting>> shapes;
        for (const Setting setting : {Setting::Centre, Setting::Side, Setting::Corner})
            for (const std::string &shape : eyeShapes(setting))
                shapes.emplace_back(shape, setting);
        std::vector<nopass::Exhibit> exhibits;
        cgt::Copier copier(work.budget.memory());
        for (const auto &[shape, setting] : shapes) {
            work.budget.check();
            work.budget.setSteps(exhibits.size(), shapes.size());
            copyValues(exhibits.emplace_back(exhibitOf(shape, setting, work)), copier);
        }
        return exhibits;
    });
}

QWidget *Exhibition::makeStatus(QWidget *owner)
{
    auto *status = new JobStatus(owner);
    status->watch(m_job, tr("Valuing the shapes"));
    connect(status, &JobStatus::continueRequested, this, &Exhibition::prepare);
    connect(&m_job, &AnyJob::failed, status, [status](const QString &reason) { status->setIdleText(reason, true); });
    connect(this, &Exhibition::ready, status, &QWidget::hide);
    return status;
}

} // namespace liberty::ui
