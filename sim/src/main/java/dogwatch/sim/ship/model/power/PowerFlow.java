package dogwatch.sim.ship.model.power;

/**
 * Where the power is going. All figures are in percent of one consumer's nominal draw.
 *
 * @param reactor what the reactor can give
 * @param gridLimit the most that the grid can carry, from reactor and battery together
 * @param supply the most that can be used now
 * @param demand what the settings ask for
 * @param used what is delivered: the lesser of supply and demand
 * @param charging into the battery, or out of it when negative
 */
public record PowerFlow(double reactor, double gridLimit, double supply, double demand, double used, double charging) {
    static final PowerFlow NONE = new PowerFlow(0, 0, 0, 0, 0, 0);

    /** What can be drawn for ever, with no help from the battery. */
    public double steady() {
        return Math.min(reactor, gridLimit);
    }

    public boolean brownout() {
        return demand > supply;
    }
}
