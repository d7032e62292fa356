package dogwatch.stations.cards;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How much of a card is shown. */
enum CardDetail {
    /** Only its title and its time left. */
    TITLE,
    /** Also its checklist, its progress and its buttons. */
    BRIEF,
    /** Also its cause, its stakes and its choices. */
    OPEN;

    /**
     * Chooses a fold for each card so that they fit in a height. The lead card is always open. The others get their
     * buttons from the top down, and only then the rest.
     *
     * @param heights for each card, the height that it takes at a fold
     */
    static List<CardDetail> fit(List<ToDoubleFunction<CardDetail>> heights, int lead, double room) {
        List<CardDetail> folds = new ArrayList<>();
        double left = room;
        for (int index = 0; index < heights.size(); index++) {
            folds.add(index == lead ? OPEN : TITLE);
            left -= heights.get(index).applyAsDouble(folds.get(index));
        }
        for (CardDetail wider : List.of(BRIEF, OPEN)) {
            for (int index = 0; index < heights.size(); index++) {
                if (index == lead) {
                    continue;
                }
                ToDoubleFunction<CardDetail> height = heights.get(index);
                double more = height.applyAsDouble(wider) - height.applyAsDouble(folds.get(index));
                if (more <= Math.max(0, left)) {
                    folds.set(index, wider);
                    left -= more;
                }
            }
        }
        return folds;
    }
}
