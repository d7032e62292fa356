package dogwatch.stations.cards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class FoldTest {
    private static final ToDoubleFunction<Fold> CARD = fold -> switch (fold) {
        case TITLE -> 40;
        case BRIEF -> 100;
        case OPEN -> 300;
    };

    @Test
    void allCardsAreOpenWhenTheyFit() {
        assertThat(Fold.fit(List.of(CARD, CARD), 0, 600)).containsExactly(Fold.OPEN, Fold.OPEN);
    }

    @Test
    void everyCardGetsItsButtonsBeforeASecondOneOpens() {
        assertThat(Fold.fit(List.of(CARD, CARD, CARD), 0, 650)).containsExactly(Fold.OPEN, Fold.BRIEF, Fold.BRIEF);
    }

    @Test
    void theLeadIsOpenWhereverItStandsAndHoweverLittleRoomThereIs() {
        assertThat(Fold.fit(List.of(CARD, CARD, CARD), 2, 450)).containsExactly(Fold.BRIEF, Fold.TITLE, Fold.OPEN);
        assertThat(Fold.fit(List.of(CARD, CARD), 1, 100)).containsExactly(Fold.TITLE, Fold.OPEN);
    }
}
