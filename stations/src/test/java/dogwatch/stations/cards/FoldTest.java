package dogwatch.stations.cards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class FoldTest {
    private static double height(Fold fold) {
        return switch (fold) {
            case TITLE -> 40;
            case BRIEF -> 100;
            case OPEN -> 300;
        };
    }

    private static List<ToDoubleFunction<Fold>> cards(int count) {
        return Collections.nCopies(count, FoldTest::height);
    }

    @Test
    void allCardsAreOpenWhenTheyFit() {
        assertThat(Fold.fit(cards(2), 0, 600)).containsExactly(Fold.OPEN, Fold.OPEN);
    }

    @Test
    void everyCardGetsItsButtonsBeforeASecondOneOpens() {
        assertThat(Fold.fit(cards(3), 0, 650)).containsExactly(Fold.OPEN, Fold.BRIEF, Fold.BRIEF);
    }

    @Test
    void theLeadIsOpenWhereverItStandsAndHoweverLittleRoomThereIs() {
        assertThat(Fold.fit(cards(3), 2, 450)).containsExactly(Fold.BRIEF, Fold.TITLE, Fold.OPEN);
        assertThat(Fold.fit(cards(2), 1, 100)).containsExactly(Fold.TITLE, Fold.OPEN);
    }
}
