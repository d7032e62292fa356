package dogwatch.sim.campaign.model;

import dogwatch.sim.scenario.Refit;

/** How the ship is fitted out as a campaign begins. Stored by name, so a constant is never renamed. */
public enum StartingFit {
    HAULER(1700, 3, 4, Refit.PATCH_GEL, 3),
    /** Hears the rumour of every stop, even of one that is unknown. */
    SURVEYOR(1500, 2, 5, Refit.PROBE, 2),
    COURIER(1300, 1, 7, Refit.AFTERBURNER, 2);

    private final int credits;
    private final int parts;
    private final int lead;
    private final Refit refit;
    private final int mostContracts;

    StartingFit(int credits, int parts, int lead, Refit refit, int mostContracts) {
        this.credits = credits;
        this.parts = parts;
        this.lead = lead;
        this.refit = refit;
        this.mostContracts = mostContracts;
    }

    public int credits() {
        return credits;
    }

    public int parts() {
        return parts;
    }

    /** Returns how many days ahead of the pursuer the ship starts. */
    public int lead() {
        return lead;
    }

    public Refit refit() {
        return refit;
    }

    /** Returns how many contracts the ship can hold at once. */
    public int mostContracts() {
        return mostContracts;
    }
}
