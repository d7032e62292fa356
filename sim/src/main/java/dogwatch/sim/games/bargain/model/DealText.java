package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Message;

/** The text of a deal's card. The benefit and the cost take the deal's numbers as arguments. */
public record DealText(DealId deal, Message name, Message benefit, Message cost, Message temptation) {
    public static DealText of(BargainOptions.Terms terms) {
        String stem = "bargain.deal." + terms.deal().id();
        Object[] figures = {terms.gain(), terms.price(), terms.pace()};
        return new DealText(
                terms.deal(),
                Message.of(stem + ".name"),
                Message.of(stem + ".benefit", figures),
                Message.of(stem + ".cost", figures),
                Message.of(stem + ".temptation"));
    }
}
