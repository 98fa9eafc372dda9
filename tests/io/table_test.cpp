// The .npy files here are among the fuzzer's seeds, and were saved by NumPy.
#include "io/table/table.hpp"
#include "support/support.hpp"

namespace myriad::test {
namespace {

using NamedColumns = std::map<std::string, std::vector<double>>;

NamedColumns columns_in(const io::Table& table) {
    NamedColumns all;
    for (const io::Column& column : table.columns) {
        for (std::size_t row = 0; row < table.rows && column.fault.empty(); ++row) {
            all[column.name].push_back(table.at(row, column));
        }
    }
    return all;
}

std::string npy_seed(const std::string& name) {
    return io::read_bytes(MYRIAD_TEST_DATA "/../fuzz/seeds/npy/" + name + ".npy");
}

TEST(Npy, ReadsEachOrderOfBytesAndOfAxes) {
    // Each is np.arange(12).reshape(2, 2, 3) - 4, as another type.
    const NamedColumns expected{{"0", {-4, 2}}, {"1", {-3, 3}}, {"2", {-2, 4}},
                                {"3", {-1, 5}}, {"4", {0, 6}},  {"5", {1, 7}}};
    for (const char* const name : {"f8", "f2", "big_i2", "i8", "fortran_f4", "version_2"}) {
        const io::Table table = io::parse_npy(npy_seed(name), name);
        EXPECT_EQ(columns_in(table), expected) << name;
        EXPECT_FALSE(table.has_names);
    }
}

TEST(Npy, AStructuredArrayNamesItsColumnsPastPaddingAndText) {
    const io::Table table = io::parse_npy(npy_seed("structured"), "a.npy");
    EXPECT_EQ(columns_in(table), (NamedColumns{{"alive", {1, 0}},
                                               {"pos_0", {1, 4}},
                                               {"pos_1", {2, 5}},
                                               {"pos_2", {3, 6.5}},
                                               {"id", {7, 4e9}}}));
    EXPECT_THAT(std::ranges::find(table.columns, "name", &io::Column::name)->fault,
                mentions("<U3"));
}

TEST(Npy, RefusesWhatItCannotHoldAndSaysWhy) {
    const auto why = [](std::string bytes) {
        return refusal([&] { static_cast<void>(io::parse_npy(bytes, "a.npy")); });
    };
    std::string bytes = npy_seed("f8");
    EXPECT_THAT(why(bytes.substr(0, bytes.size() - 1)), mentions("a.npy", "cut short", "2 rows"));
    EXPECT_THAT(why(bytes.replace(bytes.find("(2, 2, 3), }      "), 18, "(9000000000, 3), }")),
                mentions("9,000,000,000 rows"));
    EXPECT_THAT(why(npy_seed("objects")), mentions("'|O'"));
    EXPECT_THAT(why("PK\3\4 and more of a zip"), mentions("archive"));
}

TEST(CsvTable, ReadsFilesAsPeopleSaveThem) {
    for (const char* const text :
         {"a,b\n1.5,-2\n3,4e2\n", "My run\r\n\r\na;b\r\n1,5;-2\r\n;\r\n3;400\r\n",
          "# a b\n1.5  -2\n3 400\n# end\n", "# a,b\n1.5 -2\n3 400",
          "\"a\",\"b\",note\n\"1,5\",-2,x\n3,400,\n", "a\tb\n1.5\t\u22122\n3\t400\n"}) {
        EXPECT_EQ(columns_in(io::parse_csv_table(text, "a.csv")),
                  (NamedColumns{{"a", {1.5, 3}}, {"b", {-2, 400}}}))
            << text;
    }
    EXPECT_EQ(columns_in(io::parse_csv_table("1,2\n3,4\n", "a.csv")),
              (NamedColumns{{"0", {1, 3}}, {"1", {2, 4}}}));
}

TEST(CsvTable, MayHaveMoreTextThanNumbersOrNoRows) {
    EXPECT_EQ(
        columns_in(io::parse_csv_table("Run,5\nname,kind,note,a\nx,y,z,1\nx,y,z,2\n", "a.csv")),
        (NamedColumns{{"a", {1, 2}}}));
    EXPECT_EQ(io::parse_csv_table("a,b\n", "a.csv").rows, 0);
}

TEST(CsvTable, WhatIsInDoubtIsSaid) {
    EXPECT_THAT(io::parse_csv_table("a,b\n1,2\n\"1,200\",3\n", "a.csv").columns[0].fault,
                mentions("'1,200'", "line 3"));
    EXPECT_THAT(io::parse_csv_table("a;b\n1.200;3\n", "a.csv").notes,
                testing::ElementsAre(mentions("thousands")));
    EXPECT_THAT(
        refusal([] { static_cast<void>(io::parse_csv_table("a,b\n1,2\n1,5,2,5\n", "a.csv")); }),
        mentions("a.csv, line 3", "4 cells"));
    EXPECT_THAT(refusal([] { static_cast<void>(io::parse_csv_table("a,b\nc,d\n", "a.csv")); }),
                mentions("rows"));
}

}  // namespace
}  // namespace myriad::test
