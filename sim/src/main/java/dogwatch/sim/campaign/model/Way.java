package dogwatch.sim.campaign.model;

import dogwatch.sim.scenario.Lane;

/**
 * The way from one stop to another, which is flown as one leg.
 *
 * @param days how long it takes the ship, if it keeps to its schedule
 * @param seconds how long its watch lasts
 */
public record Way(String from, String to, Lane lane, int days, int seconds) {}
