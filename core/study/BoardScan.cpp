#include "core/study/BoardScan.h"

#include "core/study/Enumerator.h"
#include "core/work/Workers.h"

#include <mutex>

namespace liberty::study {

namespace {

/// A round is valued by all threads, and then handed over in order.
constexpr std::size_t mostBatchesInARound = 1024;

class BoardScan {
public:
    BoardScan(const TableRequest &request, RowMaker::Detail detail, const Budget &budget, const RowTaker &take)
        : m_request(request),
          m_detail(detail),
          m_work(Work::fresh(budget)),
          m_take(take),
          m_total(request.arrangements())
    {
    }

    void run()
    {
        for (const Size size : m_request.sizes) {
            if (!isLeftToItsTurn(size) && !scan(m_request.familyOf(size)))
                return;
            m_done += sizeOf(m_request.familyOf(size));
        }
    }

private:
    struct Batch {
        Colourings colourings;
        std::optional<std::vector<Row>> rows; ///< Once they are all there.
    };

    bool isLeftToItsTurn(Size size) const
    {
        return m_request.isUpToSymmetry && m_request.rules->isIsotropic() && size.rows > size.columns &&
               std::ranges::count(m_request.sizes, Size{size.columns, size.rows}) > 0;
    }

    bool scan(const Family &family)
    {
        const Budget ofFamily = m_work.budget.aside();
        Enumerator enumerator(family, ofFamily);
        // The empty board has a round of its own, so that all threads work on it. Most other values lie on its way.
        for (std::size_t length = 1;; length = std::min(2 * length, longestRound())) {
            std::vector<Batch> round;
            while (round.size() < length)
                if (const std::optional<Colourings> colourings = enumerator.next())
                    round.push_back({*colourings});
                else
                    break;
            if (round.empty())
                return true;
            makeRoom();
            const std::optional<Interrupted> interruption = attempt([&] { fill(round, family); });
            std::vector<Row> rows;
            for (auto batch = round.begin(); batch != round.end() && batch->rows; ++batch)
                std::ranges::move(*batch->rows, std::back_inserter(rows));
            if (!m_take(rows, m_work))
                return false;
            if (interruption)
                throw Interrupted(*interruption);
            const auto asSteps = [](double count) { return static_cast<std::uint64_t>(std::min(count, 1e19)); };
            m_work.budget.setSteps(asSteps(m_done + static_cast<double>(ofFamily.progress().stepsDone)),
                                   asSteps(m_total));
        }
    }

    /// Memory is freed only between rounds, so a low cap needs short ones.
    std::size_t longestRound() const
    {
        return std::clamp<std::size_t>(m_work.budget.memory()->cap() / megabyte / 2, 2, mostBatchesInARound);
    }

    void makeRoom()
    {
        const MemoryAccount &memory = *m_work.budget.memory();
        if (m_work.store->isFull() || memory.used() > memory.cap() / 3 * 2)
            m_idleMakers.clear();
        if (m_work.store->isFull())
            m_work = Work::fresh(m_work.budget);
    }

    void fill(std::vector<Batch> &round, const Family &family)
    {
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            std::unique_ptr<RowMaker> maker = borrowMaker();
            for (std::size_t index = next++; index < round.size(); index = next++)
                round[index].rows = rowsOf(round[index].colourings, family, *maker);
            const std::scoped_lock lock(m_mutex);
            m_idleMakers.push_back(std::move(maker));
        };
        if (round.size() == 1)
            work();
        else
            runInParallel(m_work.budget, work);
    }

    std::unique_ptr<RowMaker> borrowMaker()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_idleMakers.empty())
            return std::make_unique<RowMaker>(m_request, m_detail, m_work);
        std::unique_ptr<RowMaker> maker = std::move(m_idleMakers.back());
        m_idleMakers.pop_back();
        return maker;
    }

    std::vector<Row> rowsOf(const Colourings &colourings, const Family &family, RowMaker &maker) const
    {
        m_work.budget.check();
        std::vector<Row> rows;
        for (std::uint64_t colouring = colourings.firstColouring; colouring < colourings.endColouring; ++colouring) {
            const Images images = imagesOf(colourings, colouring);
            if (images.empty())
                continue;
            const Position position = images.front().on(colourings.grid->board());
            if (family.rules->faultIn(position))
                continue;
            const RowMaker::Variables variables = maker.variablesOf(position);
            append(rows, images, maker.valuationOf(variables));
            if (!family.isOfDominoes() && std::ranges::count(images, images.front().withColoursExchanged()) == 0) {
                Images exchanged;
                std::ranges::transform(images, std::back_inserter(exchanged), &Arrangement::withColoursExchanged);
                append(rows, exchanged, maker.valuationOf(RowMaker::exchanged(variables)));
            }
        }
        return rows;
    }

    void append(std::vector<Row> &rows, Images images, const std::shared_ptr<const Valuation> &valuation) const
    {
        std::ranges::sort(images);
        for (const Arrangement &image : std::span(images).first(m_request.isUpToSymmetry ? 1 : images.size()))
            rows.push_back({image, valuation});
    }

    const TableRequest &m_request;
    RowMaker::Detail m_detail;
    Work m_work;
    const RowTaker &m_take;
    double m_total;
    double m_done = 0;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<RowMaker>> m_idleMakers;
};

} // namespace

void scanBoards(const TableRequest &request, RowMaker::Detail detail, const Budget &budget, const RowTaker &take)
{
    BoardScan(request, detail, budget, take).run();
}

} // namespace liberty::study
