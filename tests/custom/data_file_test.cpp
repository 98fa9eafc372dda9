// Buffers that start from a file.
#include "custom/written_scene.hpp"

namespace myriad::test {
namespace {

using Rows = std::vector<std::vector<float>>;

class DataInBuffers : public WrittenScene {
protected:
    void open_buffer(const std::string& keys) {
        open("[buffers.Stars]\nfields = ['vec3 pos', 'uint id']\n" + keys);
    }

    std::string why_not(const std::string& csv) {
        write("a.csv", csv);
        return refusal([&] { open_buffer("from = 'a.csv'"); });
    }
};

TEST_F(DataInBuffers, ColumnsGoToTheFieldsOfTheirNames) {
    const Rows expected{{1, 2, 3, 7}, {4, 5, 6.5, 4e9}};
    std::filesystem::copy(MYRIAD_TEST_DATA "/../fuzz/seeds/npy/structured.npy", scratch / "a.npy");
    write("dumped.csv", "ID,pos_z,pos_x,pos_y\n7,3,1,2\n4e9,6.5,4,5\n");
    write("short.csv", "x;y;z;id\n1;2;3;7\n4;5;6,5;4000000000\n");
    write("plain.csv", "1,2,3,7\n4,5,6.5,4e9\n");
    write("other.csv", "east,north,up,n\n1,3,2,7\n4,6.5,5,4e9\n");
    for (const char* const keys :
         {"from = 'dumped.csv'", "from = 'short.csv'", "from = 'plain.csv'",
          "from = 'other.csv'\ncolumns = { pos = ['east', 'up', 'north'], id = 'n' }"}) {
        open_buffer(keys);
        EXPECT_EQ(dump("Stars"), expected) << keys;
        EXPECT_THAT(stage.host().take_notes(), testing::IsEmpty());
    }
    open_buffer("from = 'file'\n[params.file]\ntype = 'data'\ndefault = 'a.npy'");
    EXPECT_EQ(dump("Stars"), expected);
    EXPECT_THAT(stage.host().take_notes(), testing::ElementsAre(mentions("a.npy", "alive, name")));

    stage.set({{"file", scratch.write("a.xyz", "9 8 7\n")}});
    EXPECT_EQ(dump("Stars"), (Rows{{9, 8, 7, 0}}));
    EXPECT_THAT(stage.host().take_notes(), testing::ElementsAre(mentions("no columns for id")));
    open_buffer("from = 'plain.csv'\nsize = 1");
    EXPECT_THAT(stage.host().take_notes(), testing::ElementsAre(mentions("left out")));
}

TEST_F(DataInBuffers, AMismatchNamesTheColumnAndTheField) {
    EXPECT_THAT(why_not("pos_x,pos_y,id\n1,2,3\n"),
                mentions("a.csv", "'pos_z'", "the field pos of Stars"));
    EXPECT_THAT(why_not("x,y,z,idd\n1,2,3,4\n"), mentions("'idd'", "the field id"));
    EXPECT_THAT(why_not("x,y,z,id\n1,2,3,4\n1,2,3,-1\n"),
                mentions("'id' has -1 in row 2", "the field id"));
    EXPECT_THAT(why_not("x,y,z\n1,2,3\n1,n/a,3\n"),
                mentions("'y' has 'n/a' on line 3", "the field pos"));
    EXPECT_THAT(why_not("1,2\n"), mentions("'2'", "the field pos", "2 columns"));
    EXPECT_THAT(why_not("speed,weight\n1,2\n"), mentions("'pos_x'", "speed"));
}

TEST_F(DataInBuffers, ASequencePlaysInTheOrderOfItsNumbersAndTheSizesFollow) {
    write("run2_8.csv", "x,y,z,id\n0,0,0,8\n");
    write("run2_9.csv", "x,y,z,id\n0,0,0,9\n");
    write("run2_10.csv", "x,y,z,id\n0,0,0,10\n0,0,0,0\n0,0,0,0\n");
    write("run2_12.csv", "x,y,z,id\n0,0,0,12\n0,0,0,0\n");
    write("run3_11.csv", "x,y,z,id\n0,0,0,11\n");
    for (const bool loops : {true, false}) {
        open_buffer(fmt::format("from = 'run2_9.csv'\nrate = 30\nloop = {}\n"
                                "[buffers.Twice]\nsize = '2 * Stars'\nfields = ['uint n']",
                                loops));
        Rows seen;
        for (int i = 0; i < 4; ++i) {
            seen.push_back({dump("Stars")[0][3], static_cast<float>(dump("Twice").size())});
            run(2, {8, 8});
        }
        EXPECT_EQ(seen, (Rows{{9, 2},
                              {10, 6},
                              {12, 4},
                              loops ? std::vector{9.0F, 2.0F} : std::vector{12.0F, 4.0F}}));
    }
}

}  // namespace
}  // namespace myriad::test
