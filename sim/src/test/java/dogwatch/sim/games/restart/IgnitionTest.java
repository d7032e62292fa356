package dogwatch.sim.games.restart;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.Phrase;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IgnitionTest {
    private static void press(RestartTable table, int seat, int key) {
        assertThat(table.work(seat, StarterPanel.KEYS, key).accepted()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 7})
    void aCrewWinsWithNoPhraseByPressingWithinTheWindow(int size) {
        RestartTable table = new RestartTable(size, 3, 1).atTheStarter();
        assertThat(table.seats)
                .filteredOn(seat -> table.view(seat).starter().key() != null)
                .hasSize(1);
        for (int seat : table.seats) {
            assertThat(table.match.over()).isFalse();
            press(table, seat, table.key());
            table.run(1.5 / (size - 1) - Ticks.SECONDS);
        }

        assertThat(table.result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void nobodySeesAnotherSeatPressSoTheCountMustBeHeard() {
        RestartTable table = new RestartTable(2, 3, 1).atTheStarter();
        RestartView before = table.view(1);
        press(table, 0, table.key());

        assertThat(table.view(1)).isEqualTo(before);
        assertThat(table.work(0, StarterPanel.KEYS, table.key()).accepted()).isFalse();
    }

    @Test
    void aLateOrWrongPressMisfiresAndTheCrewCanTryAgain() {
        RestartTable table = new RestartTable(3, 3, 1).atTheStarter();
        press(table, 0, table.key());
        press(table, 1, (table.key() + 1) % 4);
        table.run(1.6);
        assertThat(table.view(2).starter().misfire()).isEqualTo(new RestartView.Misfire(1, 1));
        assertThat(table.work(2, StarterPanel.KEYS, table.key()).accepted()).isFalse();
        assertThat(table.tally().mistakes()).isEqualTo(1);

        table.run(1.5);
        table.seats.forEach(seat -> press(table, seat, table.key()));
        assertThat(table.result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void onePickCountsTheAiPartnerInEvenAfterAWrongOne() {
        RestartTable table = new RestartTable(2, 3, 1).atTheStarter();
        int caller = table.caller();
        table.seat(1 - caller, Skill.EXPERT.profile());
        assertThat(table.say(1 - caller, Phrase.of(RestartPhrases.READY, 0)).accepted())
                .isFalse();
        table.run(9);
        assertThat(table.saidBy(1 - caller)).containsExactly(RestartPhrases.ASK_KEY);

        for (int key : List.of((table.key() + 1) % 4, table.key())) {
            table.runUntil(() -> !table.view(caller).starter().counting());
            assertThat(table.say(caller, Phrase.of(RestartPhrases.READY, key)).accepted())
                    .isTrue();
            table.runUntil(() -> Objects.equals(table.view(caller).starter().count(), 0));
            table.run(1);
            press(table, caller, table.key());
        }

        assertThat(table.result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(table.tally().mistakes()).isEqualTo(1);
        assertThat(table.saidBy(caller)).extracting(phrase -> phrase.number(0)).endsWith(table.key(), 3, 2, 1, 0);
    }

    @Test
    void theLastStepKeepsItsSecrets() {
        for (int seat = 0; seat < 4; seat++) {
            RestartTable table = new RestartTable(4, 1, 1).atTheStarter();
            press(table, 0, 0);
            RestartView before = table.view(seat);
            table.match.redealSecrets(new Seat(seat), new Rng(1));
            assertThat(table.view(seat)).isEqualTo(before);
        }
    }
}
