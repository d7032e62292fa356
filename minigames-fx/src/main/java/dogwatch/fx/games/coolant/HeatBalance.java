package dogwatch.fx.games.coolant;

import dogwatch.sim.games.coolant.CoolantView;

/** Which way each temperature is going, and what would hold it still. Rates are degrees of core heat a second. */
record HeatBalance(CoolantView view) {
    double venting() {
        return view.valves().flows().secondary() * view.pump().ventPower();
    }

    double coreGain() {
        return view.core().heating() - view.core().cooling();
    }

    double loopGain() {
        return view.core().cooling() - venting();
    }

    /** Returns whether the valves ask for more than the pump gives. */
    boolean pumpAtLimit() {
        return view.valves().primary() + view.valves().secondary() > 1;
    }

    /** Returns the core valve's opening that holds the core steady, or 1 if none does. */
    double steadyCoreValve() {
        double share = view.core().heating() / fullCooling();
        if (share >= 1) {
            return 1;
        }
        // Past the pump's limit the flow is split in proportion, so the same share takes a wider opening.
        return Math.min(1, Math.max(share, share * view.levers().secondary() / (1 - share)));
    }

    /** Returns the radiator valve's opening that holds the loop steady. */
    double steadyRadiatorValve() {
        return Math.min(1, view.levers().primary() * fullCooling() / view.pump().ventPower());
    }

    private double fullCooling() {
        return view.pump().primaryPower() * view.loop().efficiency();
    }
}
