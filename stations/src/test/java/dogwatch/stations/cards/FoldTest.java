package dogwatch.stations.cards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class FoldTest {
    private static double height(CardDetail fold) {
        return switch (fold) {
            case TITLE -> 40;
            case BRIEF -> 100;
            case OPEN -> 300;
        };
    }

    private static List<ToDoubleFunction<CardDetail>> cards(int count) {
        return Collections.nCopies(count, FoldTest::height);
    }

    @Test
    void allCardsAreOpenWhenTheyFit() {
        assertThat(CardDetail.fit(cards(2), 0, 600)).containsExactly(CardDetail.OPEN, CardDetail.OPEN);
    }

    @Test
    void everyCardGetsItsButtonsBeforeASecondOneOpens() {
        assertThat(CardDetail.fit(cards(3), 0, 650))
                .containsExactly(CardDetail.OPEN, CardDetail.BRIEF, CardDetail.BRIEF);
    }

    @Test
    void theLeadIsOpenWhereverItStandsAndHoweverLittleRoomThereIs() {
        assertThat(CardDetail.fit(cards(3), 2, 450))
                .containsExactly(CardDetail.BRIEF, CardDetail.TITLE, CardDetail.OPEN);
        assertThat(CardDetail.fit(cards(2), 1, 100)).containsExactly(CardDetail.TITLE, CardDetail.OPEN);
    }
}
