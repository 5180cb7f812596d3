#include "tests/fit/Sample.h"
#include <fmt/format.h>
#include <fstream>
#include <sstream>
using namespace liberty::fit;
using namespace liberty::nogo::solver;
namespace liberty::fit {
namespace {
}
} // namespace liberty::fit
namespace liberty::fit {
const Weights *experiment;
}
int main(int argc, char **argv)
{
    static Weights w;
    if (getenv("W")) {
        std::ifstream f(getenv("W"));
        std::string s((std::istreambuf_iterator<char>(f)), {});
        s = s.substr(s.find("fittedWeights"));
        for (char &c : s)
            if (!isdigit(c) && !(c == '.' && isdigit((&c)[1])) && c != '-')
                c = ' ';
        std::istringstream in(s);
        int v;
        for (auto &u : w.hidden)
            for (auto &x : u)
                in >> v, x = v;
        for (auto &x : w.output)
            in >> x;
        experiment = &w;
    }
    if (argv[1][0] == 'g') {
        for (auto &s : collectSamples(atoi(argv[2]), atoi(argv[3]), atoi(argv[4]))) {
            int n = s.choices.size();
            fwrite(&s.size, 4, 1, stdout);
            fwrite(&n, 4, 1, stdout);
            fwrite(s.choices.data(), sizeof(Choice), n, stdout);
        }
        return 0;
    }
    std::vector<Sample> all;
    for (int i = 2; i < argc; ++i) {
        FILE *f = fopen(argv[i], "r");
        Sample s;
        int n;
        while (fread(&s.size, 4, 1, f) && fread(&n, 4, 1, f)) {
            s.choices.resize(n);
            fread(s.choices.data(), sizeof(Choice), n, f);
            all.push_back(s);
        }
    }
    w = train(all);
    fmt::print("#include \"core/nogo/solver/Weights.h\"\n\nnamespace liberty::nogo::solver {{\n\n// clang-format "
               "off\nconst Weights fittedWeights{{\n    .hidden = {{{{\n");
    for (auto &row : w.hidden)
        fmt::print("        {{{}}},\n", fmt::join(row, ", "));
    fmt::print("    }}}},\n    .output = {{{}}},\n}};\n// clang-format on\n\n}} // namespace liberty::nogo::solver\n",
               fmt::join(w.output, ", "));
}
