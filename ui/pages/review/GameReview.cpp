#include "ui/pages/review/GameReview.h"

#include "core/review/Reviewer.h"
#include "core/review/StoredReview.h"
#include "ui/documents/Document.h"

namespace liberty::ui {

GameReview::GameReview(Session &session, Document &document)
    : m_document(document), m_job(session, std::bind_front(&GameReview::take, this))
{
    connect(&document, &Document::changed, this, &GameReview::followDocument);
    connect(&document, &Document::detailsChanged, this, &GameReview::changed);
    connect(&m_job, &AnyJob::runningChanged, this, &GameReview::changed);
}

std::optional<std::size_t> GameReview::currentTurn() const
{
    const std::size_t depth = m_document.record().depth(m_document.current());
    return depth < m_review.line.size() ? std::optional(depth) : std::nullopt;
}

std::optional<review::JudgedMove> GameReview::nextMove() const
{
    const auto found = std::ranges::find(m_review.moves, currentTurn(), &review::JudgedMove::index);
    return found == m_review.moves.end() ? std::nullopt : std::optional(*found);
}

bool GameReview::isStored() const
{
    return review::hasAssessments(m_document.record(), m_document.line());
}

void GameReview::setOn(bool isOn)
{
    m_isOn = isOn;
    m_review = {};
    m_job.cancel();
    followDocument();
}

void GameReview::followDocument()
{
    if (!m_isOn)
        return;
    review::Line line = review::lineOf(m_document.file(), m_document.line());
    const bool isOtherLine = !std::ranges::equal(line, m_review.line, {}, &review::Turn::key, &review::Turn::key);
    if (isOtherLine)
        readAssessments(m_document.file(), line, m_known);
    m_review = {std::move(line), m_known};
    if (isOtherLine &&
        std::ranges::count(m_review.assessments, false, &std::optional<review::Assessment>::has_value) > 0)
        sharpen();
    else if (isOtherLine)
        m_job.cancel();
    emit changed();
}

void GameReview::sharpen()
{
    m_job.start([file = m_document.file(), line = m_review.line, before = m_known](const Work &work,
                                                                                   const auto &publish) {
        review::Assessments known = before;
        attempt([&] {
            for (const review::Pass &pass : sharpeningPasses(line))
                assess(file, line, pass, known, work, [&](review::TurnKey key, const review::Assessment &assessment) {
                    publish(std::pair(key, assessment));
                });
        });
        return Finding();
    });
}

/// The work ends with an empty finding.
void GameReview::take(const Finding &finding)
{
    if (finding) {
        m_known.add(finding->first, finding->second);
        m_review = {m_review.line, m_known};
        emit changed();
    } else if (isStored()) {
        setStored(true);
    }
}

void GameReview::note(const Advice &advice)
{
    const review::Line line = review::lineOf(m_document.file(), m_document.record().pathTo(m_document.current()));
    if (line.back().node == m_document.current())
        m_known.add(line.back().key, review::Assessment::of(advice));
}

void GameReview::setStored(bool isStored)
{
    if (isStored)
        m_document.annotate(withAssessments(m_document.file(), m_review), tr("storing the analysis"));
    else
        m_document.annotate(review::withoutAssessments(m_document.record()), tr("removing the analysis"));
}

} // namespace liberty::ui
