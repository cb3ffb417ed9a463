package sbm.largedev.sampler;

/**
 * How one window fared in entropic sampling, over all replicas. A figure that is not known yet is NaN.
 *
 * @param from the lowest value in the window
 * @param to the highest value in the window
 * @param proposals the proposals counted
 * @param roundTrips walks from one end of the window to the other and back
 * @param acceptance the share of proposals that were accepted
 * @param exchangeRate the share of exchanges with the next window that were made
 * @param overlapScore how far this window and the next differ on the rise of ln P along their overlap, in standard errors
 * @param hysteresisScore how far the replicas that entered from above and from below differ on the rise of ln P across
 *     the window, in standard errors
 */
public record WindowReport(
        int from,
        int to,
        long proposals,
        long roundTrips,
        double acceptance,
        double exchangeRate,
        double overlapScore,
        double hysteresisScore) {}
