#include "io/csv.hpp"
#include "support/support.hpp"

namespace myriad::test {
namespace {

TEST(OutputFile, LeavesTheOldFileWholeUnlessCommitted) {
    const Scratch scratch;
    const std::string path = scratch.write("work.toml", "old");
    io::OutputFile{path}.write("half of the n");
    EXPECT_EQ(io::read_bytes(path), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{scratch.folder()}, {}), 1);
}

TEST(OutputFile, NamesThePathThatItCannotWrite) {
    const Scratch scratch;
    EXPECT_THAT(refusal([&] { io::require_writable(scratch / "missing/a.png"); }),
                mentions("missing/a.png"));
    EXPECT_THAT(refusal([&] { io::write_file(scratch.folder(), ""); }), mentions("directory"));
    EXPECT_THAT(refusal<MachineError>([] { io::write_file("/dev/full", "x"); }),
                mentions("make room"));
}

TEST(Csv, TextStaysText) {
    const std::vector<std::string> cells{"plain", "a,b", "say \"hi\"", "=1+1", "-2.5"};
    EXPECT_EQ(io::csv_line(cells), "plain,\"a,b\",\"say \"\"hi\"\"\",'=1+1,-2.5\n");
}

}  // namespace
}  // namespace myriad::test
