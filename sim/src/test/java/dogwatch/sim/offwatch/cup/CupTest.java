package dogwatch.sim.offwatch.cup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class CupTest {
    private static TeamStats sheet(Club club, int scored, int conceded) {
        return TeamStats.blank(club)
                .crediting(0, new TeamStats.Line(scored, 0, 0))
                .facing(10, conceded);
    }

    private static Cup after(Cup cup, boolean won, long seed) {
        int scored = won ? 20 : 0;
        return cup.after(
                sheet(Club.WATCHDOGS, scored, 20 - scored), sheet(cup.opponent(), 20 - scored, scored), new Rng(seed));
    }

    @Test
    void theCrewMeetEachClubThenPlayTheFinalAndANewSeasonKeepsTheStats() {
        Cup cup = Cup.FIRST;
        for (Club rivals : List.of(Club.KESTRELS, Club.IRONSIDES, Club.COMETS)) {
            assertThat(cup.opponent()).isEqualTo(rivals);
            cup = after(cup, true, 1);
        }
        assertThat(cup.table().get(0)).isEqualTo(new Standing(Club.WATCHDOGS, 3, 0, 60, 0));
        assertThat(cup.next()).isEqualTo(cup.finalMatch());
        assertThat(cup.opponent()).isEqualTo(cup.table().get(1).club());

        cup = after(cup, true, 1);
        assertThat(cup.next()).isEmpty();
        assertThat(cup.champions()).containsExactly(new Cup.Champion(1, Club.WATCHDOGS));

        cup = after(cup, true, 1);
        assertThat(cup.season()).isEqualTo(2);
        assertThat(cup.table().get(0).won()).isEqualTo(1);
        assertThat(cup.statsOf(Club.WATCHDOGS).goals()).isEqualTo(100);
    }

    @Test
    void aFinalWithoutTheCrewIsPlayedAtOnce() {
        Cup cup = after(after(after(Cup.FIRST, false, 1), false, 2), false, 3);

        assertThat(cup.next()).isEmpty();
        assertThat(cup.champions())
                .extracting(Cup.Champion::club)
                .containsExactly(cup.finalMatch().orElseThrow().winner());
        assertThat(cup.finalMatch().orElseThrow().involves(Club.WATCHDOGS)).isFalse();
    }

    @Property(tries = 20, seed = "7")
    void theBooksBalanceAfterAnyRunOfResults(@ForAll @Size(max = 100) List<Boolean> wins, @ForAll long seed) {
        Cup cup = Cup.FIRST;
        for (int match = 0; match < wins.size(); match++) {
            cup = after(cup, wins.get(match), seed + match);
        }
        List<TeamStats.Line> lines =
                cup.stats().stream().flatMap(sheet -> sheet.skaters().stream()).toList();

        assertThat(lines.stream().mapToInt(TeamStats.Line::goals).sum())
                .isEqualTo(
                        cup.stats().stream().mapToInt(TeamStats::goalsAgainst).sum());
        assertThat(lines.stream().mapToInt(TeamStats.Line::fights).sum())
                .isEqualTo(
                        2 * lines.stream().mapToInt(TeamStats.Line::fightsWon).sum());
    }

    @Test
    void aCupThatCannotBePlayedOnIsRefused() {
        List<Fixture> skipped = new ArrayList<>(Cup.FIRST.fixtures());
        skipped.set(0, new Fixture(Club.WATCHDOGS, Club.KESTRELS, 1, 0));

        assertThatThrownBy(() -> new Cup(1, skipped, Cup.FIRST.stats(), List.of()))
                .hasMessageContaining("fixtures");
        assertThatThrownBy(() -> new Cup(0, Cup.FIRST.fixtures(), Cup.FIRST.stats(), List.of()))
                .hasMessageContaining("season");
        assertThatThrownBy(() -> new Cup(1, Cup.FIRST.fixtures(), List.of(), List.of()))
                .hasMessageContaining("stats");
        assertThatThrownBy(() -> new TeamStats.Line(0, 1, 2)).hasMessageContaining("fights_won");
    }
}
