#include "core/study/TableFiles.h"

#include "core/calc/LatexDocument.h"
#include "core/study/Csv.h"

namespace liberty::study {

namespace {

std::string latexHeading(const TableRequest &request)
{
    // Every column has a set width, or the table would take a second run of LaTeX. The expressions share what is left.
    const auto columnOf = [](double width) {
        return fmt::format(">{{\\raggedright\\arraybackslash}}p{{{:.0f}pt}}", width);
    };
    const int widest = std::ranges::max(request.sizes, {}, &Size::columns).columns;
    const bool isWide = request.columns.size() > 1 || widest > 16;
    const double boardWidth = std::max(30, 9 * widest + 1);
    const double room = (isWide ? 680 : 500) - 175 - boardWidth;
    const std::string wrapping = columnOf(std::max(30.0, room / static_cast<double>(1 + request.columns.size()) - 12));
    std::string layout = columnOf(boardWidth) + wrapping + columnOf(38) + columnOf(32) + columnOf(55);
    std::string names = "board & value & outcome & mean & temperature";
    for (const std::string &column : request.columns) {
        layout += wrapping;
        names += " & " + latex::typed(column);
    }
    return fmt::format("{}{}.\n\n\\begin{{longtable}}{{{}}}\n{} \\\\ \\hline\\noalign{{\\smallskip}}\\endhead\n",
                       latex::opening(isWide), latex::escaped(describe(request).english()), layout, names);
}

std::string latexRow(const Row &row)
{
    const Valuation &valuation = *row.valuation;
    std::string line =
        fmt::format("{} & {} & {} & {} & {}", latex::diagram(row.board.position()),
                    latex::formula(valuation.value.forPeople), letterOf(valuation.outcome),
                    latex::formula(valuation.mean.toString()), latex::formula(valuation.temperature.toString()));
    for (const TableCell &cell : valuation.columns)
        line += " & " + (cell.whyUndefined ? "\\emph{undefined}" : latex::formula(cell.forPeople));
    return line + " \\\\ \\noalign{\\smallskip}\n";
}

std::string csvRow(const Row &row, const Rules &rules)
{
    const Valuation &valuation = *row.valuation;
    std::string line = fmt::format("{},{},{},{},{},{}", toText(row.board), rules.keyword(),
                                   csvCell(valuation.value.plain.value_or("")), letterOf(valuation.outcome),
                                   csvCell(valuation.mean.toString()), csvCell(valuation.temperature.toString()));
    for (const TableCell &cell : valuation.columns)
        line += ',' + csvCell(cell.plain.value_or(""));
    return line + '\n';
}

} // namespace

TableFiles::TableFiles(TableRequest &request, const std::string &csvPath, const std::string &latexPath)
    : m_request(request), m_csv(csvPath), m_latex(latexPath)
{
    if (m_csv.isWanted()) {
        request.wantsPlainText = true;
        std::string heading = "board,game,value,outcome,mean,temperature";
        for (const std::string &column : request.columns)
            heading += ',' + csvCell(column);
        m_csv.write(heading + '\n');
    }
    if (m_latex.isWanted()) {
        request.notation = cgt::Notation::Terminal;
        m_latex.write(latexHeading(request));
    }
}

void TableFiles::write(const Row &row)
{
    if (m_csv.isWanted())
        m_csv.write(csvRow(row, *m_request.rules));
    if (m_latex.isWanted())
        m_latex.write(latexRow(row));
}

void TableFiles::commit(const TableTotals &totals)
{
    if (m_csv.isWanted())
        m_csv.commit();
    if (!m_latex.isWanted())
        return;
    m_latex.write("\\end{longtable}\n");
    for (const Message &sentence : describe(m_request, totals))
        m_latex.write(latex::escaped(sentence.english()) + "\n\n");
    m_latex.write(latex::closing);
    m_latex.commit();
}

} // namespace liberty::study
