<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>Carom</name>
    <message>
        <source>balls are in lasting contact from t = {:.6g} s, so {:.6g} s would take {:.3g} steps, past the limit of 10^9 in one run; choose a larger step.dt or an earlier end</source>
        <extracomment>core/balls</extracomment>
        <translation>des billes restent en contact dès t = {:.6g} s, donc {:.6g} s demanderaient {:.3g} pas, plus que la limite de 10^9 par simulation&#xa0;; augmentez step.dt ou finissez plus tôt</translation>
    </message>
    <message>
        <source>At t = {:.7g} s jammed balls collided endlessly, and were stopped. Give them room, or lower the restitution.</source>
        <extracomment>core/balls</extracomment>
        <translation>À t = {:.7g} s, des billes coincées se heurtaient sans fin et ont été arrêtées. Donnez-leur de la place ou baissez la restitution.</translation>
    </message>
    <message>
        <source>The time step is far too long for this scene. Set step.dt to {:.1g} s or less.</source>
        <extracomment>core/balls</extracomment>
        <translation>Le pas de temps est bien trop long pour cette scène. Réglez step.dt à {:.1g} s au plus.</translation>
    </message>
    <message>
        <source>The energy has drifted by up to {:.3g}%. {}</source>
        <extracomment>core/balls</extracomment>
        <translation>L’énergie a dérivé jusqu’à {:.3g}&#xa0;%. {}</translation>
    </message>
    <message>
        <source>Choose a smaller naive.dt, or the auto engine.</source>
        <extracomment>core/balls</extracomment>
        <translation>Réduisez naive.dt ou choisissez le moteur auto.</translation>
    </message>
    <message>
        <source>Choose a smaller step.dt.</source>
        <extracomment>core/balls</extracomment>
        <translation>Réduisez step.dt.</translation>
    </message>
    <message>
        <source>Piston {} halted at t = {:.7g} s, or it would have crushed what is in its way.</source>
        <extracomment>core/balls</extracomment>
        <translation>Le piston {} s’est arrêté à t = {:.7g} s, sans quoi il aurait écrasé ce qui est devant lui.</translation>
    </message>
    <message>
        <source>Piston {} halted at t = {:.7g} s, at the end of the box.</source>
        <extracomment>core/balls</extracomment>
        <translation>Le piston {} s’est arrêté à t = {:.7g} s, au bout de la boîte.</translation>
    </message>
    <message>
        <source>Total energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Énergie totale</translation>
    </message>
    <message>
        <source>Total momentum, x</source>
        <extracomment>core/balls</extracomment>
        <translation>Qté de mouvement totale, x</translation>
    </message>
    <message>
        <source>Total momentum, y</source>
        <extracomment>core/balls</extracomment>
        <translation>Qté de mouvement totale, y</translation>
    </message>
    <message>
        <source>Temperature</source>
        <extracomment>core/balls</extracomment>
        <translation>Température</translation>
    </message>
    <message>
        <source>Mean pressure</source>
        <extracomment>core/balls</extracomment>
        <translation>Pression moyenne</translation>
    </message>
    <message>
        <source>Moving balls</source>
        <extracomment>core/balls</extracomment>
        <translation>Billes mobiles</translation>
    </message>
    <message>
        <source>Ball&apos;s x</source>
        <extracomment>core/balls</extracomment>
        <translation>x de la bille</translation>
    </message>
    <message>
        <source>Ball&apos;s y</source>
        <extracomment>core/balls</extracomment>
        <translation>y de la bille</translation>
    </message>
    <message>
        <source>Ball&apos;s vx</source>
        <extracomment>core/balls</extracomment>
        <translation>vx de la bille</translation>
    </message>
    <message>
        <source>Ball&apos;s vy</source>
        <extracomment>core/balls</extracomment>
        <translation>vy de la bille</translation>
    </message>
    <message>
        <source>Energy lost in impacts</source>
        <extracomment>core/balls</extracomment>
        <translation>Énergie perdue aux chocs</translation>
    </message>
    <message>
        <source>Energy lost to drag</source>
        <extracomment>core/balls</extracomment>
        <translation>Énergie perdue par traînée</translation>
    </message>
    <message>
        <source>Energy lost to flocking</source>
        <extracomment>core/balls</extracomment>
        <translation>Énergie perdue par la nuée</translation>
    </message>
    <message>
        <source>Energy lost to edits</source>
        <extracomment>core/balls</extracomment>
        <translation>Énergie perdue par retouches</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Énergie de rotation</translation>
    </message>
    <message>
        <source>Translational energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Énergie de translation</translation>
    </message>
    <message>
        <source>Energy lost to friction</source>
        <extracomment>core/balls</extracomment>
        <translation>Énergie perdue par frottement</translation>
    </message>
    <message>
        <source>Ball&apos;s spin</source>
        <extracomment>core/balls</extracomment>
        <translation>Rotation de la bille</translation>
    </message>
    <message>
        <source>Heat in</source>
        <extracomment>core/balls</extracomment>
        <translation>Chaleur reçue</translation>
    </message>
    <message>
        <source>Work in</source>
        <extracomment>core/balls</extracomment>
        <translation>Travail reçu</translation>
    </message>
    <message>
        <source>Piston&apos;s position</source>
        <extracomment>core/balls</extracomment>
        <translation>Position du piston</translation>
    </message>
    <message>
        <source>Piston&apos;s velocity</source>
        <extracomment>core/balls</extracomment>
        <translation>Vitesse du piston</translation>
    </message>
    <message>
        <source>Pressure on the piston</source>
        <extracomment>core/balls</extracomment>
        <translation>Pression sur le piston</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>core/balls</extracomment>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Pistons&apos; kinetic energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Énergie cinétique des pistons</translation>
    </message>
    <message>
        <source>Energy in springs</source>
        <extracomment>core/balls</extracomment>
        <translation>Énergie élastique</translation>
    </message>
    <message>
        <source>Tension on the ball</source>
        <extracomment>core/balls</extracomment>
        <translation>Tension sur la bille</translation>
    </message>
    <message>
        <source>{} is {}, but must be a whole number, 0 or more</source>
        <extracomment>core/balls</extracomment>
        <translation>{} vaut {}, mais doit être un entier, 0 ou plus</translation>
    </message>
    <message>
        <source>{} has {}, which is outside the range of float precision</source>
        <extracomment>core/balls</extracomment>
        <translation>{} contient {}, hors de la plage de la précision float</translation>
    </message>
    <message>
        <source>{}.radius is {} m, but {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.radius vaut {} m, mais {}</translation>
    </message>
    <message>
        <source>the box is only {} m across</source>
        <extracomment>core/balls</extracomment>
        <translation>la boîte ne mesure que {} m</translation>
    </message>
    <message>
        <source>a wrapped box must be more than two diameters across, and this one is {} m</source>
        <extracomment>core/balls</extracomment>
        <translation>une boîte périodique doit mesurer plus de deux diamètres, et celle-ci mesure {} m</translation>
    </message>
    <message>
        <source>rounding would swallow a ball under {:g} m in a scene {:g} m across</source>
        <extracomment>core/balls</extracomment>
        <translation>les arrondis engloutiraient une bille de moins de {:g} m dans une scène de {:g} m</translation>
    </message>
    <message>
        <source>{}.spin is {} rad/s, so the rim would move faster than light</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.spin vaut {} rad/s, donc le bord irait plus vite que la lumière</translation>
    </message>
    <message>
        <source>the naive engine has no friction, but {} has some of its own; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>le moteur naive ignore le frottement, mais {} a le sien&#xa0;; choisissez auto, event ou step</translation>
    </message>
    <message>
        <source>{} is {}{}, but must be from {:.9g} to {:.9g}</source>
        <extracomment>core/balls</extracomment>
        <translation>{} vaut {}{}, mais doit être entre {:.9g} et {:.9g}</translation>
    </message>
    <message>
        <source>the magnitude of {}</source>
        <extracomment>core/balls</extracomment>
        <translation>la norme de {}</translation>
    </message>
    <message>
        <source>x of {}</source>
        <extracomment>core/balls</extracomment>
        <translation>x de {}</translation>
    </message>
    <message>
        <source>y of {}</source>
        <extracomment>core/balls</extracomment>
        <translation>y de {}</translation>
    </message>
    <message>
        <source>at this dt, {}</source>
        <extracomment>core/balls</extracomment>
        <translation>à ce dt, {}</translation>
    </message>
    <message>
        <source>that makes {:.10g} balls, but the limit is 1,000,000</source>
        <extracomment>core/balls</extracomment>
        <translation>cela fait {:.10g} billes, mais la limite est 1&#x202f;000&#x202f;000</translation>
    </message>
    <message>
        <source>{} has no length: its two ends are the same point</source>
        <extracomment>core/balls</extracomment>
        <translation>{} n’a pas de longueur&#xa0;: ses deux extrémités sont confondues</translation>
    </message>
    <message>
        <source>{} has no length: it runs from {}° to {}°. A whole circle runs from 0° to 360°</source>
        <extracomment>core/balls</extracomment>
        <translation>{} n’a pas de longueur&#xa0;: il va de {}° à {}°. Un cercle entier va de 0° à 360°</translation>
    </message>
    <message>
        <source>the speed at {}</source>
        <extracomment>core/balls</extracomment>
        <translation>la vitesse pour {}</translation>
    </message>
    <message>
        <source>{}.region reaches ({}, {}), outside the {} × {} m box</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.region atteint ({}, {}), hors de la boîte de {} × {} m</translation>
    </message>
    <message>
        <source>{}.temperature needs a box with sides, so box.edges must be &quot;walls&quot;</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.temperature demande une boîte fermée, donc box.edges doit valoir parois (&quot;walls&quot;)</translation>
    </message>
    <message>
        <source>that makes {}, but the limit is {}</source>
        <extracomment>core/balls</extracomment>
        <translation>cela fait {}, mais la limite est {}</translation>
    </message>
    <message>
        <source>the event engine has no links, as it needs balls to fly freely between collisions; choose auto or step</source>
        <extracomment>core/balls</extracomment>
        <translation>le moteur event ignore les liaisons, car ses billes doivent voler librement entre les chocs&#xa0;; choisissez auto ou step</translation>
    </message>
    <message>
        <source>the naive engine has no links; choose auto or step</source>
        <extracomment>core/balls</extracomment>
        <translation>le moteur naive ignore les liaisons&#xa0;; choisissez auto ou step</translation>
    </message>
    <message>
        <source>the springs are too stiff, or too strongly damped, for a step of {:.3g} s; set step.dt to {:.1g} s or less</source>
        <extracomment>core/balls</extracomment>
        <translation>les ressorts sont trop raides ou trop amortis pour un pas de {:.3g} s&#xa0;; réglez step.dt à {:.1g} s au plus</translation>
    </message>
    <message>
        <source>the naive engine has no thermal walls; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>le moteur naive ignore les parois thermiques&#xa0;; choisissez auto, event ou step</translation>
    </message>
    <message>
        <source>the naive engine has no pistons; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>le moteur naive ignore les pistons&#xa0;; choisissez auto, event ou step</translation>
    </message>
    <message>
        <source>the exact engine is for blocks; balls take auto, event, step or naive</source>
        <extracomment>core/balls</extracomment>
        <translation>le moteur exact est pour les blocs&#xa0;; les billes acceptent auto, event, step ou naive</translation>
    </message>
    <message>
        <source>the {} engine has no flocking; choose auto or step</source>
        <extracomment>core/balls</extracomment>
        <translation>le moteur {} ignore les nuées&#xa0;; choisissez auto ou step</translation>
    </message>
    <message>
        <source>the naive engine has no friction; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>le moteur naive ignore le frottement&#xa0;; choisissez auto, event ou step</translation>
    </message>
    <message>
        <source>the event engine has no drag or wind; choose auto, step or naive</source>
        <extracomment>core/balls</extracomment>
        <translation>le moteur event ignore la traînée et le vent&#xa0;; choisissez auto, step ou naive</translation>
    </message>
    <message>
        <source>by ball {} the overlapping pairs pass the limit of 100,000 and 10 for each ball; spread the balls out</source>
        <extracomment>core/balls</extracomment>
        <translation>à la bille {}, les paires qui se chevauchent dépassent la limite de 100&#x202f;000 plus 10 par bille&#xa0;; espacez les billes</translation>
    </message>
    <message>
        <source>flock.range is {} m, so each of {} boids sees about {:.0f} others, past the limit of 10^8 in all; shorten the range</source>
        <extracomment>core/balls</extracomment>
        <translation>flock.range vaut {} m, donc chacun des {} boids en voit environ {:.0f} autres, plus que la limite totale de 10^8&#xa0;; réduisez la portée</translation>
    </message>
    <message>
        <source>there is no room for a ball of radius {} m</source>
        <extracomment>core/balls</extracomment>
        <translation>il n’y a pas de place pour une bille de rayon {} m</translation>
    </message>
    <message>
        <source>there is no {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{} n’existe pas</translation>
    </message>
    <message>
        <source>that wall lies outside the box</source>
        <extracomment>core/balls</extracomment>
        <translation>cette paroi est hors de la boîte</translation>
    </message>
    <message>
        <source>that arc would reach ({:g}, {:g}), outside the box</source>
        <extracomment>core/balls</extracomment>
        <translation>cet arc atteindrait ({:g}, {:g}), hors de la boîte</translation>
    </message>
    <message>
        <source>the piston would jump past balls; drag it there, or give it a velocity and a stop</source>
        <extracomment>core/balls</extracomment>
        <translation>le piston sauterait par-dessus des billes&#xa0;; faites-le glisser ou donnez-lui une vitesse et une butée</translation>
    </message>
    <message>
        <source>there is no room for the balls where their links would then put them</source>
        <extracomment>core/balls</extracomment>
        <translation>il n’y a pas de place pour les billes là où leurs liaisons les mettraient</translation>
    </message>
    <message>
        <source>Ball {}</source>
        <extracomment>core/balls/event</extracomment>
        <translation>La bille {}</translation>
    </message>
    <message>
        <source>Piston {}</source>
        <extracomment>core/balls/event</extracomment>
        <translation>Le piston {}</translation>
    </message>
    <message>
        <source>the end of the box</source>
        <extracomment>core/balls/event</extracomment>
        <translation>le bout de la boîte</translation>
    </message>
    <message>
        <source>another</source>
        <extracomment>core/balls/event</extracomment>
        <translation>un autre</translation>
    </message>
    <message>
        <source>At t = {:.7g} s a ball moves too fast for double precision to tell one moment from the next.</source>
        <extracomment>core/balls/event</extracomment>
        <translation>À t = {:.7g} s, une bille va si vite que la précision double ne distingue plus un instant du suivant.</translation>
    </message>
    <message>
        <source>jammed</source>
        <extracomment>core/balls/event</extracomment>
        <translation>coincée</translation>
    </message>
    <message>
        <source>{} lies on {} from t = {:.7g} s. A lasting contact has no separate collisions to follow; the auto and step engines go on.</source>
        <extracomment>core/balls/event</extracomment>
        <translation>{} repose sur {} dès t = {:.7g} s. Un contact durable n’a pas de chocs distincts&#xa0;; les moteurs auto et step continuent.</translation>
    </message>
    <message>
        <source>in an inelastic collapse</source>
        <extracomment>core/balls/event</extracomment>
        <translation>en effondrement inélastique</translation>
    </message>
    <message>
        <source>Ball {} is {} at t = {:.7g} s: it collides endlessly with no room to move. The auto and step engines go on.</source>
        <extracomment>core/balls/event</extracomment>
        <translation>La bille {} est {} à t = {:.7g} s&#xa0;: elle subit des chocs sans fin, faute de place. Les moteurs auto et step continuent.</translation>
    </message>
    <message>
        <source>{}: 1 ball of radius {} does not fit in {:g} × {:g} m: {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{}&#xa0;: 1 bille de rayon {} ne tient pas dans {:g} × {:g} m&#xa0;: {}</translation>
    </message>
    <message>
        <source>{}: {} balls of radius {} do not fit in {:g} × {:g} m: {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{}&#xa0;: {} billes de rayon {} ne tiennent pas dans {:g} × {:g} m&#xa0;: {}</translation>
    </message>
    <message>
        <source>the region is narrower than a ball</source>
        <extracomment>core/balls</extracomment>
        <translation>la zone est plus étroite qu’une bille</translation>
    </message>
    <message>
        <source>they would cover {:.0f}% of it, and there is room for about {:.0f}</source>
        <extracomment>core/balls</extracomment>
        <translation>elles en couvriraient {:.0f}&#xa0;%, et il y a de la place pour environ {:.0f}</translation>
    </message>
    <message>
        <source>room was found for {}</source>
        <extracomment>core/balls</extracomment>
        <translation>il y avait de la place pour {}</translation>
    </message>
    <message>
        <source>the left wall</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>la paroi gauche</translation>
    </message>
    <message>
        <source>the right wall</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>la paroi droite</translation>
    </message>
    <message>
        <source>the floor</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>le sol</translation>
    </message>
    <message>
        <source>the ceiling</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>le plafond</translation>
    </message>
    <message>
        <source>a wall</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>une paroi</translation>
    </message>
    <message>
        <source>an arc</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>un arc</translation>
    </message>
    <message>
        <source>a peg</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>un clou</translation>
    </message>
    <message>
        <source>{}.{} is {}, but there is no such ball: the scene has {}, counted from 0</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.{} vaut {}, mais cette bille n’existe pas&#xa0;: la scène en a {}, comptées à partir de 0</translation>
    </message>
    <message>
        <source>{} joins ball {} to itself; give another ball, or an anchor</source>
        <extracomment>core/balls</extracomment>
        <translation>{} relie la bille {} à elle-même&#xa0;; donnez une autre bille ou un ancrage</translation>
    </message>
    <message>
        <source>{} has a length of 0: its two ends are the same point</source>
        <extracomment>core/balls</extracomment>
        <translation>{} a une longueur nulle&#xa0;: ses deux extrémités sont confondues</translation>
    </message>
    <message>
        <source>in this wrapped box, {}</source>
        <extracomment>core/balls</extracomment>
        <translation>dans cette boîte périodique, {}</translation>
    </message>
    <message>
        <source>{}: they are {:.6g} m apart. Move one, or leave the length out</source>
        <extracomment>core/balls</extracomment>
        <translation>{}&#xa0;: elles sont à {:.6g} m l’une de l’autre. Déplacez-en une ou omettez la longueur</translation>
    </message>
    <message>
        <source>{} is a rod of {} m, which does not fit its ends</source>
        <extracomment>core/balls</extracomment>
        <translation>{} est une tige de {} m, qui ne s’ajuste pas à ses extrémités</translation>
    </message>
    <message>
        <source>{} is a string of {} m, which does not reach its ends</source>
        <extracomment>core/balls</extracomment>
        <translation>{} est un fil de {} m, qui n’atteint pas ses extrémités</translation>
    </message>
    <message>
        <source>{} at ({}, {}) does not lie within the {} × {} m box</source>
        <extracomment>core/balls</extracomment>
        <translation>{} en ({}, {}) n’est pas dans la boîte de {} × {} m</translation>
    </message>
    <message>
        <source>the end of wall {}</source>
        <extracomment>core/balls</extracomment>
        <translation>le bout de la paroi {}</translation>
    </message>
    <message>
        <source>arc {} reaches ({:g}, {:g}), outside the {} × {} m box</source>
        <extracomment>core/balls</extracomment>
        <translation>l’arc {} atteint ({:g}, {:g}), hors de la boîte de {} × {} m</translation>
    </message>
    <message>
        <source>ball {} of radius {}</source>
        <extracomment>core/balls</extracomment>
        <translation>la bille {} de rayon {}</translation>
    </message>
    <message>
        <source>ball {} at ({}, {}) overlaps {} by {:.3g} m; move one of them, or set allow_overlap</source>
        <extracomment>core/balls</extracomment>
        <translation>la bille {} en ({}, {}) chevauche {} de {:.3g} m&#xa0;; déplacez l’un des deux ou activez allow_overlap</translation>
    </message>
    <message>
        <source>The step is too long for this drag: each one overshoots more than the last, and a speed has grown without bound.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>Le pas est trop long pour cette traînée&#xa0;: chacun dépasse plus que le précédent, et une vitesse a crû sans limite.</translation>
    </message>
    <message>
        <source>Balls were still bouncing after {} looks in one step, so the step never ends.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>Des billes rebondissaient encore après {} examens dans un même pas, qui ne finit donc jamais.</translation>
    </message>
    <message>
        <source>The run has reached the limit of 10^9 steps.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>La simulation a atteint la limite de 10^9 pas.</translation>
    </message>
    <message>
        <source>Ball {} has passed through the side of the box.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>La bille {} a traversé le côté de la boîte.</translation>
    </message>
    <message>
        <source>Ball {} has passed through {}: it moved {:.3g} m in one step.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>La bille {} a traversé {}&#xa0;: elle a parcouru {:.3g} m en un pas.</translation>
    </message>
    <message>
        <source>ball {}</source>
        <extracomment>core/balls</extracomment>
        <translation>la bille {}</translation>
    </message>
    <message>
        <source>balls {}</source>
        <extracomment>core/balls</extracomment>
        <translation>les billes {}</translation>
    </message>
    <message>
        <source>{} balls</source>
        <extracomment>core/balls</extracomment>
        <translation>{} billes</translation>
    </message>
    <message>
        <source>peg {}</source>
        <extracomment>core/balls</extracomment>
        <translation>le clou {}</translation>
    </message>
    <message>
        <source>pegs {}</source>
        <extracomment>core/balls</extracomment>
        <translation>les clous {}</translation>
    </message>
    <message>
        <source>{} pegs</source>
        <extracomment>core/balls</extracomment>
        <translation>{} clous</translation>
    </message>
    <message>
        <source>wall {}</source>
        <extracomment>core/balls</extracomment>
        <translation>la paroi {}</translation>
    </message>
    <message>
        <source>walls {}</source>
        <extracomment>core/balls</extracomment>
        <translation>les parois {}</translation>
    </message>
    <message>
        <source>{} walls</source>
        <extracomment>core/balls</extracomment>
        <translation>{} parois</translation>
    </message>
    <message>
        <source>arc {}</source>
        <extracomment>core/balls</extracomment>
        <translation>l’arc {}</translation>
    </message>
    <message>
        <source>arcs {}</source>
        <extracomment>core/balls</extracomment>
        <translation>les arcs {}</translation>
    </message>
    <message>
        <source>{} arcs</source>
        <extracomment>core/balls</extracomment>
        <translation>{} arcs</translation>
    </message>
    <message>
        <source>piston {}</source>
        <extracomment>core/balls</extracomment>
        <translation>le piston {}</translation>
    </message>
    <message>
        <source>pistons {}</source>
        <extracomment>core/balls</extracomment>
        <translation>les pistons {}</translation>
    </message>
    <message>
        <source>{} pistons</source>
        <extracomment>core/balls</extracomment>
        <translation>{} pistons</translation>
    </message>
    <message>
        <source>link {}</source>
        <extracomment>core/balls</extracomment>
        <translation>la liaison {}</translation>
    </message>
    <message>
        <source>links {}</source>
        <extracomment>core/balls</extracomment>
        <translation>les liaisons {}</translation>
    </message>
    <message>
        <source>{} links</source>
        <extracomment>core/balls</extracomment>
        <translation>{} liaisons</translation>
    </message>
    <message>
        <source>fill {}</source>
        <extracomment>core/balls</extracomment>
        <translation>le remplissage {}</translation>
    </message>
    <message>
        <source>fills {}</source>
        <extracomment>core/balls</extracomment>
        <translation>les remplissages {}</translation>
    </message>
    <message>
        <source>{} fills</source>
        <extracomment>core/balls</extracomment>
        <translation>{} remplissages</translation>
    </message>
    <message>
        <source>change {}</source>
        <extracomment>core/balls</extracomment>
        <translation>le changement {}</translation>
    </message>
    <message>
        <source>changes {}</source>
        <extracomment>core/balls</extracomment>
        <translation>les changements {}</translation>
    </message>
    <message>
        <source>{} changes</source>
        <extracomment>core/balls</extracomment>
        <translation>{} changements</translation>
    </message>
    <message>
        <source>Restitution</source>
        <extracomment>core/balls</extracomment>
        <translation>Restitution</translation>
    </message>
    <message>
        <source>In place of the scene&apos;s. If both bodies have one, the smaller counts.</source>
        <extracomment>core/balls</extracomment>
        <translation>Remplace la valeur de la scène. Si les deux corps en ont une, la plus petite compte.</translation>
    </message>
    <message>
        <source>Friction</source>
        <extracomment>core/balls</extracomment>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>Makes it a thermal wall: balls leave it as from a gas this hot.</source>
        <extracomment>core/balls</extracomment>
        <translation>En fait une paroi thermique&#xa0;: les billes en repartent comme d’un gaz à cette température.</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>core/balls</extracomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Anticlockwise. Only friction changes it.</source>
        <extracomment>core/balls</extracomment>
        <translation>Sens antihoraire. Seul le frottement la change.</translation>
    </message>
    <message>
        <source>Inertia</source>
        <extracomment>core/balls</extracomment>
        <translation>Inertie</translation>
    </message>
    <message>
        <source>I / (m r²): 0.5 is a disc, 0.4 a solid sphere, 1 a hoop.</source>
        <extracomment>core/balls</extracomment>
        <translation>I / (m r²)&#xa0;: 0.5 pour un disque, 0.4 une boule pleine, 1 un cerceau.</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>core/balls</extracomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Of the centre.</source>
        <extracomment>core/balls</extracomment>
        <translation>Du centre.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <extracomment>core/balls</extracomment>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>y points up.</source>
        <extracomment>core/balls</extracomment>
        <translation>y pointe vers le haut.</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>core/balls</extracomment>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Half its width.</source>
        <extracomment>core/balls</extracomment>
        <translation>La moitié de sa largeur.</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>core/balls</extracomment>
        <translation>Masse</translation>
    </message>
    <message>
        <source>It does not depend on the radius.</source>
        <extracomment>core/balls</extracomment>
        <translation>Elle ne dépend pas du rayon.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <extracomment>core/balls</extracomment>
        <translation>Fixe</translation>
    </message>
    <message>
        <source>A peg: it never moves, and bounces as a wall does.</source>
        <extracomment>core/balls</extracomment>
        <translation>Un clou&#xa0;: il ne bouge jamais et fait rebondir comme une paroi.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>core/balls</extracomment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Shown on the ball, and in legends.</source>
        <extracomment>core/balls</extracomment>
        <translation>Affiché sur la bille et dans les légendes.</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>core/balls</extracomment>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Without one, the window chooses.</source>
        <extracomment>core/balls</extracomment>
        <translation>À défaut, la fenêtre choisit.</translation>
    </message>
    <message>
        <source>Turned by</source>
        <extracomment>core/balls</extracomment>
        <translation>Tournée de</translation>
    </message>
    <message>
        <source>Anticlockwise. It only places the ball&apos;s mark.</source>
        <extracomment>core/balls</extracomment>
        <translation>Sens antihoraire. Ne fait que placer le repère de la bille.</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>core/balls</extracomment>
        <translation>De</translation>
    </message>
    <message>
        <source>One end of a thin segment, solid on both sides.</source>
        <extracomment>core/balls</extracomment>
        <translation>Une extrémité d’un segment mince, solide des deux côtés.</translation>
    </message>
    <message>
        <source>To</source>
        <extracomment>core/balls</extracomment>
        <translation>À</translation>
    </message>
    <message>
        <source>Its other end.</source>
        <extracomment>core/balls</extracomment>
        <translation>Son autre extrémité.</translation>
    </message>
    <message>
        <source>Centre</source>
        <extracomment>core/balls</extracomment>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Of a thin curved wall, solid on both sides.</source>
        <extracomment>core/balls</extracomment>
        <translation>D’une paroi courbe et mince, solide des deux côtés.</translation>
    </message>
    <message>
        <source>Of the circle that it is part of.</source>
        <extracomment>core/balls</extracomment>
        <translation>Du cercle dont il fait partie.</translation>
    </message>
    <message>
        <source>It runs anticlockwise from here: 0 is right, 90 is up.</source>
        <extracomment>core/balls</extracomment>
        <translation>Il part d’ici en sens antihoraire&#xa0;: 0 à droite, 90 en haut.</translation>
    </message>
    <message>
        <source>From 180 to 360 is a bowl, and from 0 to 360 a whole circle.</source>
        <extracomment>core/balls</extracomment>
        <translation>De 180 à 360, un bol&#xa0;; de 0 à 360, un cercle entier.</translation>
    </message>
    <message>
        <source>Slides along</source>
        <extracomment>core/balls</extracomment>
        <translation>Glisse selon</translation>
    </message>
    <message>
        <source>It spans the box the other way.</source>
        <extracomment>core/balls</extracomment>
        <translation>Il barre la boîte dans l’autre direction.</translation>
    </message>
    <message>
        <source>Along its axis.</source>
        <extracomment>core/balls</extracomment>
        <translation>Le long de son axe.</translation>
    </message>
    <message>
        <source>A driven piston keeps it, whatever hits it.</source>
        <extracomment>core/balls</extracomment>
        <translation>Un piston entraîné la garde, quoi qu’il heurte.</translation>
    </message>
    <message>
        <source>With one it is free, and collisions move it. With none it is driven.</source>
        <extracomment>core/balls</extracomment>
        <translation>Avec une masse, il est libre et les chocs le déplacent. Sans, il est entraîné.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>core/balls</extracomment>
        <translation>Charge</translation>
    </message>
    <message>
        <source>A constant force on a free piston, along its axis.</source>
        <extracomment>core/balls</extracomment>
        <translation>Une force constante sur un piston libre, le long de son axe.</translation>
    </message>
    <message>
        <source>Stop at</source>
        <extracomment>core/balls</extracomment>
        <translation>Butée à</translation>
    </message>
    <message>
        <source>A driven piston halts here.</source>
        <extracomment>core/balls</extracomment>
        <translation>Un piston entraîné s’arrête ici.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <extracomment>core/balls</extracomment>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>A driven piston swings this far each way, as a sine.</source>
        <extracomment>core/balls</extracomment>
        <translation>Un piston entraîné oscille d’autant de chaque côté, en sinusoïde.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <extracomment>core/balls</extracomment>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Of its swing.</source>
        <extracomment>core/balls</extracomment>
        <translation>De son oscillation.</translation>
    </message>
    <message>
        <source>Phase</source>
        <extracomment>core/balls</extracomment>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Where in its swing it starts.</source>
        <extracomment>core/balls</extracomment>
        <translation>Où il commence dans son oscillation.</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>core/balls</extracomment>
        <translation>Type</translation>
    </message>
    <message>
        <source>A rod keeps its length, a string can go slack, and a spring stretches.</source>
        <extracomment>core/balls</extracomment>
        <translation>Une tige garde sa longueur, un fil peut se détendre et un ressort s’étire.</translation>
    </message>
    <message>
        <source>Ball</source>
        <extracomment>core/balls</extracomment>
        <translation>Bille</translation>
    </message>
    <message>
        <source>Its number, counted from 0.</source>
        <extracomment>core/balls</extracomment>
        <translation>Son numéro, compté à partir de 0.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>core/balls</extracomment>
        <translation>Ancrage</translation>
    </message>
    <message>
        <source>The fixed point that it hangs from.</source>
        <extracomment>core/balls</extracomment>
        <translation>Le point fixe auquel elle pend.</translation>
    </message>
    <message>
        <source>Other ball</source>
        <extracomment>core/balls</extracomment>
        <translation>Autre bille</translation>
    </message>
    <message>
        <source>In place of an anchor.</source>
        <extracomment>core/balls</extracomment>
        <translation>À la place d’un ancrage.</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>core/balls</extracomment>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>A spring&apos;s at rest. Without one, the distance at the start.</source>
        <extracomment>core/balls</extracomment>
        <translation>Pour un ressort, à vide. À défaut, la distance de départ.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <extracomment>core/balls</extracomment>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>Of a spring.</source>
        <extracomment>core/balls</extracomment>
        <translation>D’un ressort.</translation>
    </message>
    <message>
        <source>Damping</source>
        <extracomment>core/balls</extracomment>
        <translation>Amortissement</translation>
    </message>
    <message>
        <source>Of a spring: a force against its rate of stretching.</source>
        <extracomment>core/balls</extracomment>
        <translation>D’un ressort&#xa0;: une force opposée à sa vitesse d’allongement.</translation>
    </message>
    <message>
        <source>Of a string that snaps taut.</source>
        <extracomment>core/balls</extracomment>
        <translation>D’un fil qui se tend d’un coup.</translation>
    </message>
    <message>
        <source>{0}.mass and {0}.{1} exclude each other: a piston with a mass is free, and only a driven one takes {1}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{0}.mass et {0}.{1} s’excluent&#xa0;: un piston qui a une masse est libre, et seul un piston entraîné accepte {1}</translation>
    </message>
    <message>
        <source>{0}.mass and {0}.frequency exclude each other: a piston with a mass is free, and only a driven one swings</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{0}.mass et {0}.frequency s’excluent&#xa0;: un piston qui a une masse est libre, et seul un piston entraîné oscille</translation>
    </message>
    <message>
        <source>{0}.load needs {0}.mass: a piston with no mass is driven, and no force moves it</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{0}.load demande {0}.mass&#xa0;: un piston sans masse est entraîné, et aucune force ne le déplace</translation>
    </message>
    <message>
        <source>{} spans a box with sides, so box.edges must be &quot;walls&quot;</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{} barre une boîte fermée, donc box.edges doit valoir parois (&quot;walls&quot;)</translation>
    </message>
    <message>
        <source>the acceleration by {}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>l’accélération due à {}</translation>
    </message>
    <message>
        <source>the peak speed at {}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>la vitesse maximale pour {}</translation>
    </message>
    <message>
        <source>{}.{} is {} m, {}, which spans 0 to {} m along {}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{}.{} vaut {} m, {}, qui va de 0 à {} m selon {}</translation>
    </message>
    <message>
        <source>which is outside the box</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>hors de la boîte</translation>
    </message>
    <message>
        <source>so it would swing outside the box</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>il oscillerait donc hors de la boîte</translation>
    </message>
    <message>
        <source>The time step is too small to change the clock at this time. Choose a larger step.dt.</source>
        <extracomment>core/balls/step</extracomment>
        <translation>Le pas de temps est trop petit pour faire avancer l’horloge à cet instant. Augmentez step.dt.</translation>
    </message>
    <message>
        <source>A ball&apos;s speed has grown past the range of the engine&apos;s numbers.</source>
        <extracomment>core/balls/step</extracomment>
        <translation>La vitesse d’une bille a dépassé la plage des nombres du moteur.</translation>
    </message>
    <message>
        <source>Small block&apos;s position</source>
        <extracomment>core/blocks</extracomment>
        <translation>Position du petit bloc</translation>
    </message>
    <message>
        <source>Big block&apos;s position</source>
        <extracomment>core/blocks</extracomment>
        <translation>Position du grand bloc</translation>
    </message>
    <message>
        <source>Small block&apos;s velocity</source>
        <extracomment>core/blocks</extracomment>
        <translation>Vitesse du petit bloc</translation>
    </message>
    <message>
        <source>Big block&apos;s velocity</source>
        <extracomment>core/blocks</extracomment>
        <translation>Vitesse du grand bloc</translation>
    </message>
    <message>
        <source>Small block&apos;s momentum</source>
        <extracomment>core/blocks</extracomment>
        <translation>Qté de mouvement du petit bloc</translation>
    </message>
    <message>
        <source>Big block&apos;s momentum</source>
        <extracomment>core/blocks</extracomment>
        <translation>Qté de mouvement du grand bloc</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <extracomment>core/blocks</extracomment>
        <translation>Qté de mouvement totale</translation>
    </message>
    <message>
        <source>Small block&apos;s kinetic energy</source>
        <extracomment>core/blocks</extracomment>
        <translation>Énergie cinétique du petit bloc</translation>
    </message>
    <message>
        <source>Big block&apos;s kinetic energy</source>
        <extracomment>core/blocks</extracomment>
        <translation>Énergie cinétique du grand bloc</translation>
    </message>
    <message>
        <source>√mass × velocity, small block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√masse × vitesse, petit bloc</translation>
    </message>
    <message>
        <source>√mass × velocity, big block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√masse × vitesse, grand bloc</translation>
    </message>
    <message>
        <source>√mass × position, small block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√masse × position, petit bloc</translation>
    </message>
    <message>
        <source>√mass × position, big block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√masse × position, grand bloc</translation>
    </message>
    <message>
        <source>these blocks have no last collision: they go on colliding for all time, ever more gently; give a time to stop at (--until)</source>
        <extracomment>core/blocks</extracomment>
        <translation>ces blocs n’ont pas de dernier choc&#xa0;: ils se heurtent toujours, de plus en plus doucement&#xa0;; donnez un temps d’arrêt (--until)</translation>
    </message>
    <message>
        <source>Inelastic collapse: infinitely many collisions fit in before {} s, and leave both blocks at rest against the wall.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Effondrement inélastique&#xa0;: une infinité de chocs ont lieu avant {} s et laissent les deux blocs au repos contre la paroi.</translation>
    </message>
    <message>
        <source>A collision now changes the velocities by less than their last digit, so the same two would repeat for ever. The exact engine has no such limit.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Un choc change désormais les vitesses de moins que leur dernier chiffre&#xa0;: les deux mêmes se répéteraient sans fin. Le moteur exact n’a pas cette limite.</translation>
    </message>
    <message>
        <source>The collisions went on far past their true number, or past the limit of 10^11. The exact engine has no such limit.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Les chocs ont largement dépassé leur vrai nombre, ou la limite de 10^11. Le moteur exact n’a pas cette limite.</translation>
    </message>
    <message>
        <source>The next collision is further off than this precision can count. The exact engine has no such limit.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Le prochain choc est plus lointain que cette précision ne peut compter. Le moteur exact n’a pas cette limite.</translation>
    </message>
    <message>
        <source>that collision is past the exact engine&apos;s limit: the blocks follow a path so unstable that each collision needs more digits than the one before</source>
        <extracomment>core/blocks/exact</extracomment>
        <translation>ce choc dépasse la limite du moteur exact&#xa0;: la trajectoire des blocs est si instable que chaque choc demande plus de chiffres que le précédent</translation>
    </message>
    <message>
        <source>by {} s the blocks are outside the range of double precision; the exact engine takes any time</source>
        <extracomment>core/blocks</extracomment>
        <translation>à {} s, les blocs sont hors de la plage de la précision double&#xa0;; le moteur exact accepte n’importe quel temps</translation>
    </message>
    <message>
        <source>The run reached the limit of 10^9 steps. Choose a longer step.</source>
        <extracomment>core/blocks</extracomment>
        <translation>La simulation a atteint la limite de 10^9 pas. Choisissez un pas plus long.</translation>
    </message>
    <message>
        <source>The blocks are still not clear of each other, long after the true last collision.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Les blocs ne sont toujours pas séparés, bien après le vrai dernier choc.</translation>
    </message>
    <message>
        <source>A position overflowed this precision. Choose a shorter step.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Une position a dépassé cette précision. Choisissez un pas plus court.</translation>
    </message>
    <message>
        <source>A step now moves the blocks by less than their positions&apos; last digit, so they stay where they are.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Un pas déplace désormais les blocs de moins que le dernier chiffre de leurs positions&#xa0;: ils restent sur place.</translation>
    </message>
    <message>
        <source>The loop that repeats until nothing bounces never ends: within one step, the blocks bounce again and again.</source>
        <extracomment>core/blocks</extracomment>
        <translation>La boucle qui se répète jusqu’à ce que rien ne rebondisse ne finit jamais&#xa0;: dans un même pas, les blocs rebondissent sans cesse.</translation>
    </message>
    <message>
        <source>A block passed right through the other or the wall, because the steps could not keep up with the collisions.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Un bloc a traversé l’autre ou la paroi, car les pas n’ont pas suivi le rythme des chocs.</translation>
    </message>
    <message>
        <source>the base must be from 2 to 36, not {}</source>
        <extracomment>core/blocks</extracomment>
        <translation>la base doit être entre 2 et 36, pas {}</translation>
    </message>
    <message>
        <source>the number of digits must be from 1 to the limit of 100,000, not {}</source>
        <extracomment>core/blocks</extracomment>
        <translation>le nombre de chiffres doit être entre 1 et la limite de 100&#x202f;000, pas {}</translation>
    </message>
    <message>
        <source>in base {} the limit of 100,000 decimal digits allows {} digits, not {}</source>
        <extracomment>core/blocks</extracomment>
        <translation>en base {}, la limite de 100&#x202f;000 chiffres décimaux permet {} chiffres, pas {}</translation>
    </message>
    <message>
        <source>the small block is inside the wall: small.position is {}, and must be at least 0</source>
        <extracomment>core/blocks</extracomment>
        <translation>le petit bloc est dans la paroi&#xa0;: small.position vaut {} et doit valoir au moins 0</translation>
    </message>
    <message>
        <source>the blocks overlap: big.position is {}, and must be at least {}, where the small block ends</source>
        <extracomment>core/blocks</extracomment>
        <translation>les blocs se chevauchent&#xa0;: big.position vaut {} et doit valoir au moins {}, où finit le petit bloc</translation>
    </message>
    <message>
        <source>{} is outside the range of {} precision; the exact engine takes any size</source>
        <extracomment>core/blocks</extracomment>
        <translation>{} est hors de la plage de la précision {}&#xa0;; le moteur exact accepte toute grandeur</translation>
    </message>
    <message>
        <source>the blocks&apos; energy</source>
        <extracomment>core/blocks</extracomment>
        <translation>l’énergie des blocs</translation>
    </message>
    <message>
        <source>the speed that the small block can reach</source>
        <extracomment>core/blocks</extracomment>
        <translation>la vitesse que peut atteindre le petit bloc</translation>
    </message>
    <message>
        <source>the length of the track</source>
        <extracomment>core/blocks</extracomment>
        <translation>la longueur de la piste</translation>
    </message>
    <message>
        <source>the time to the first collision</source>
        <extracomment>core/blocks</extracomment>
        <translation>le temps jusqu’au premier choc</translation>
    </message>
    <message>
        <source>the count of these blocks would have {:.0f} digits, past the limit of 100,000 digits</source>
        <extracomment>core/blocks</extracomment>
        <translation>le compte de ces blocs aurait {:.0f} chiffres, plus que la limite de 100&#x202f;000</translation>
    </message>
    <message>
        <source>these blocks collide about {:.0e} times, past the event engine&apos;s limit of 10^11; use the exact engine</source>
        <extracomment>core/blocks</extracomment>
        <translation>ces blocs se heurtent environ {:.0e} fois, plus que la limite de 10^11 du moteur event&#xa0;; prenez le moteur exact</translation>
    </message>
    <message>
        <source>the step engine is for balls; blocks take auto, exact, event or naive</source>
        <extracomment>core/blocks</extracomment>
        <translation>le moteur step est pour les billes&#xa0;; les blocs acceptent auto, exact, event ou naive</translation>
    </message>
    <message>
        <source>{} is not a number</source>
        <extracomment>core/io</extracomment>
        <translation>{} n’est pas un nombre</translation>
    </message>
    <message>
        <source>{} is outside the range of a double</source>
        <extracomment>core/io</extracomment>
        <translation>{} est hors de la plage d’un double</translation>
    </message>
    <message>
        <source>{} is neither true nor false</source>
        <extracomment>core/io</extracomment>
        <translation>{} n’est ni true ni false</translation>
    </message>
    <message>
        <source>{} is no colour like #d55e00</source>
        <extracomment>core/io</extracomment>
        <translation>{} n’est pas une couleur comme #d55e00</translation>
    </message>
    <message>
        <source>no row at the top names the columns x and y; the known columns are: {}</source>
        <extracomment>core/io</extracomment>
        <translation>aucune ligne en tête ne nomme les colonnes x et y&#xa0;; les colonnes connues sont&#xa0;: {}</translation>
    </message>
    <message>
        <source>the table has no rows under its header</source>
        <extracomment>core/io</extracomment>
        <translation>le tableau n’a pas de lignes sous son en-tête</translation>
    </message>
    <message>
        <source>row {}: two columns are named {}</source>
        <extracomment>core/io</extracomment>
        <translation>ligne {}&#xa0;: deux colonnes s’appellent {}</translation>
    </message>
    <message>
        <source>, and more</source>
        <extracomment>core/io</extracomment>
        <translation>, et d’autres</translation>
    </message>
    <message>
        <source>{}: left out {}; the known columns are: {}</source>
        <extracomment>core/io</extracomment>
        <translation>{}&#xa0;: colonnes ignorées, {}&#xa0;; les colonnes connues sont&#xa0;: {}</translation>
    </message>
    <message>
        <source>row {}, column {}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>ligne {}, colonne {}&#xa0;: {}</translation>
    </message>
    <message>
        <source>the table is past the limit of 1,000,000 balls</source>
        <extracomment>core/io</extracomment>
        <translation>le tableau dépasse la limite de 1&#x202f;000&#x202f;000 de billes</translation>
    </message>
    <message>
        <source>{} has no heading; decimal commas need semicolons or tabs between the cells</source>
        <extracomment>core/io</extracomment>
        <translation>{} n’a pas d’en-tête&#xa0;; les virgules décimales demandent des points-virgules ou des tabulations entre les cellules</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <extracomment>core/io</extracomment>
        <translation>la cellule est vide</translation>
    </message>
    <message>
        <source>{} may be a decimal, or thousands; save the table with one decimal mark and no thousands separator</source>
        <extracomment>core/io</extracomment>
        <translation>{} peut être un décimal ou des milliers&#xa0;; enregistrez le tableau avec un seul séparateur décimal et sans séparateur de milliers</translation>
    </message>
    <message>
        <source>row {}, column id: {} is row {}&apos;s id too</source>
        <extracomment>core/io</extracomment>
        <translation>ligne {}, colonne id&#xa0;: {} est aussi l’id de la ligne {}</translation>
    </message>
    <message>
        <source>columns x and y</source>
        <extracomment>core/io</extracomment>
        <translation>colonnes x et y</translation>
    </message>
    <message>
        <source>columns vx and vy</source>
        <extracomment>core/io</extracomment>
        <translation>colonnes vx et vy</translation>
    </message>
    <message>
        <source>column {}</source>
        <extracomment>core/io</extracomment>
        <translation>colonne {}</translation>
    </message>
    <message>
        <source>{}: row {}, {}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>{}&#xa0;: ligne {}, {}&#xa0;: {}</translation>
    </message>
    <message>
        <source>{}: balls cannot go into a scene of blocks</source>
        <extracomment>core/io</extracomment>
        <translation>{}&#xa0;: des billes ne peuvent pas entrer dans une scène de blocs</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>{}&#xa0;: {}</translation>
    </message>
    <message>
        <source>the file would pass the limit of 10^8 (100,000,000) CSV rows; {}</source>
        <extracomment>core/io</extracomment>
        <translation>le fichier dépasserait la limite de 10^8 (100&#x202f;000&#x202f;000) lignes CSV&#xa0;; {}</translation>
    </message>
    <message>
        <source>row {}, column {}: a quote opens and never closes</source>
        <extracomment>core/io</extracomment>
        <translation>ligne {}, colonne {}&#xa0;: un guillemet n’est jamais refermé</translation>
    </message>
    <message>
        <source>choose some of them with --range FIRST:LAST</source>
        <extracomment>core/io</extracomment>
        <translation>choisissez-en avec --range FIRST:LAST</translation>
    </message>
    <message>
        <source>rows are counted from 1, and the last is not before the first</source>
        <extracomment>core/io</extracomment>
        <translation>les lignes se comptent à partir de 1, et la dernière ne précède pas la première</translation>
    </message>
    <message>
        <source>those rows of the collapse are past the event engine&apos;s limit of 10^11 collisions; use the exact engine</source>
        <extracomment>core/io</extracomment>
        <translation>ces lignes de l’effondrement dépassent la limite de 10^11 chocs du moteur event&#xa0;; prenez le moteur exact</translation>
    </message>
    <message>
        <source>at its steady rate the run has {:.2g} collisions, past the limit of 10^8 CSV rows; {}</source>
        <extracomment>core/io</extracomment>
        <translation>à son rythme régulier, la simulation a {:.2g} chocs, plus que la limite de 10^8 lignes CSV&#xa0;; {}</translation>
    </message>
    <message>
        <source>the run collapses, so its collisions are endless and no file can hold their rows; {}</source>
        <extracomment>core/io</extracomment>
        <translation>la simulation s’effondre&#xa0;: ses chocs sont sans fin et aucun fichier ne peut les contenir&#xa0;; {}</translation>
    </message>
    <message>
        <source>{} sets nothing: write KEY=VALUE, like big.mass=100^5</source>
        <extracomment>core/io</extracomment>
        <translation>{} ne règle rien&#xa0;: écrivez CLÉ=VALEUR, comme big.mass=100^5</translation>
    </message>
    <message>
        <source>experiment is {}, and must be &quot;blocks&quot; or &quot;balls&quot;</source>
        <extracomment>core/io</extracomment>
        <translation>experiment est {} et doit valoir &quot;blocks&quot; ou &quot;balls&quot;</translation>
    </message>
    <message>
        <source>not text</source>
        <extracomment>core/io</extracomment>
        <translation>autre chose que du texte</translation>
    </message>
    <message>
        <source>the scene has format {}, which is newer than this program&apos;s format {}; open it with a newer Carom</source>
        <extracomment>core/io</extracomment>
        <translation>la scène est au format {}, plus récent que le format {} de ce programme&#xa0;; ouvrez-la avec un Carom plus récent</translation>
    </message>
    <message>
        <source>format is {}, and must be a whole number from 1 to {}</source>
        <extracomment>core/io</extracomment>
        <translation>format vaut {} et doit être un entier de 1 à {}</translation>
    </message>
    <message>
        <source>the scene needs experiment = &quot;blocks&quot; or &quot;balls&quot;, above any table</source>
        <extracomment>core/io</extracomment>
        <translation>la scène demande experiment = &quot;blocks&quot; ou &quot;balls&quot; avant toute table</translation>
    </message>
    <message>
        <source>unknown key {}; the nearest known key is &quot;{}{}&quot;</source>
        <extracomment>core/io</extracomment>
        <translation>clé inconnue {}&#xa0;; la plus proche est &quot;{}{}&quot;</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <extracomment>core/io</extracomment>
        <translation>{} ou {}</translation>
    </message>
    <message>
        <source>unknown key &quot;{0}{1}&quot;; &quot;{1}&quot; belongs under {2}</source>
        <extracomment>core/io</extracomment>
        <translation>clé inconnue &quot;{0}{1}&quot;&#xa0;; &quot;{1}&quot; va sous {2}</translation>
    </message>
    <message>
        <source>{0} is one table: write [{0}]</source>
        <extracomment>core/io</extracomment>
        <translation>{0} est une seule table&#xa0;: écrivez [{0}]</translation>
    </message>
    <message>
        <source>{0} is a list: write [[{0}]] above each</source>
        <extracomment>core/io</extracomment>
        <translation>{0} est une liste&#xa0;: écrivez [[{0}]] au-dessus de chaque entrée</translation>
    </message>
    <message>
        <source>the scene is past the limit of {}</source>
        <extracomment>core/io</extracomment>
        <translation>la scène dépasse la limite ({})</translation>
    </message>
    <message>
        <source>1,000,000</source>
        <extracomment>core/io</extracomment>
        <translation>1&#x202f;000&#x202f;000 de</translation>
    </message>
    <message>
        <source>{} is missing{}</source>
        <extracomment>core/io</extracomment>
        <translation>il manque {}{}</translation>
    </message>
    <message>
        <source>; give it, or {}</source>
        <extracomment>core/io</extracomment>
        <translation>&#xa0;; donnez-le, ou bien {}</translation>
    </message>
    <message>
        <source>unknown key &quot;{0}.{1}&quot;; &quot;{1}&quot; belongs at the top of the file, above any table</source>
        <extracomment>core/io</extracomment>
        <translation>clé inconnue &quot;{0}.{1}&quot;&#xa0;; &quot;{1}&quot; va en tête du fichier, avant toute table</translation>
    </message>
    <message>
        <source>{} and {} exclude each other: give one of them</source>
        <extracomment>core/io</extracomment>
        <translation>{} et {} s’excluent&#xa0;: n’en donnez qu’un</translation>
    </message>
    <message>
        <source>{} was already given on line {}</source>
        <extracomment>core/io</extracomment>
        <translation>{} figure déjà à la ligne {}</translation>
    </message>
    <message>
        <source>{} is past the limit of 256 MB for a scene file</source>
        <extracomment>core/io</extracomment>
        <translation>{} dépasse la limite de 256 Mo d’un fichier de scène</translation>
    </message>
    <message>
        <source>the scene would not open again: it</source>
        <extracomment>core/io</extracomment>
        <translation>la scène ne pourrait plus s’ouvrir&#xa0;: elle</translation>
    </message>
    <message>
        <source>a line ends in CR alone; save the file with LF or CRLF line ends</source>
        <extracomment>core/io</extracomment>
        <translation>une ligne finit par CR seul&#xa0;; enregistrez le fichier avec des fins de ligne LF ou CRLF</translation>
    </message>
    <message>
        <source>a colon stands outside quotes; write key = value, and put text in quotes</source>
        <extracomment>core/io</extracomment>
        <translation>un deux-points est hors guillemets&#xa0;; écrivez clé = valeur et mettez le texte entre guillemets</translation>
    </message>
    <message>
        <source>a dash follows a digit; put text in quotes</source>
        <extracomment>core/io</extracomment>
        <translation>un tiret suit un chiffre&#xa0;; mettez le texte entre guillemets</translation>
    </message>
    <message>
        <source>a key or a number has too many dots</source>
        <extracomment>core/io</extracomment>
        <translation>une clé ou un nombre a trop de points</translation>
    </message>
    <message>
        <source>brackets are nested too deeply</source>
        <extracomment>core/io</extracomment>
        <translation>les crochets sont trop imbriqués</translation>
    </message>
    <message>
        <source>a closing bracket does not match an opening one</source>
        <extracomment>core/io</extracomment>
        <translation>un crochet fermant ne correspond à aucun crochet ouvrant</translation>
    </message>
    <message>
        <source>one table holds more than 100,000 values; write a long list as one [[ball]] or [[wall]] table for each entry</source>
        <extracomment>core/io</extracomment>
        <translation>une table contient plus de 100&#x202f;000 valeurs&#xa0;; écrivez une longue liste avec une table [[ball]] ou [[wall]] par entrée</translation>
    </message>
    <message>
        <source>only plain ASCII may stand outside quotes and comments; look for a curly quote, a dash or a no-break space, and save the file as UTF-8</source>
        <extracomment>core/io</extracomment>
        <translation>seul l’ASCII est permis hors guillemets et commentaires&#xa0;; cherchez un guillemet typographique, un tiret ou une espace insécable, et enregistrez en UTF-8</translation>
    </message>
    <message>
        <source>a backslash within quotes must be written twice</source>
        <extracomment>core/io</extracomment>
        <translation>une barre oblique inverse entre guillemets doit être doublée</translation>
    </message>
    <message>
        <source>a table&apos;s name must follow the bracket, as in [box] or [[ball]]</source>
        <extracomment>core/io</extracomment>
        <translation>un nom de table doit suivre le crochet, comme dans [box] ou [[ball]]</translation>
    </message>
    <message>
        <source>the scene is past the limit of 1,000,000 balls</source>
        <extracomment>core/io</extracomment>
        <translation>la scène dépasse la limite de 1&#x202f;000&#x202f;000 de billes</translation>
    </message>
    <message>
        <source>a quote stands within a value; put the whole text in quotes</source>
        <extracomment>core/io</extracomment>
        <translation>un guillemet est au milieu d’une valeur&#xa0;; mettez tout le texte entre guillemets</translation>
    </message>
    <message>
        <source>put a fraction or a power in quotes, like &quot;1/60&quot; or &quot;100^50&quot;</source>
        <extracomment>core/io</extracomment>
        <translation>mettez une fraction ou une puissance entre guillemets, comme &quot;1/60&quot; ou &quot;100^50&quot;</translation>
    </message>
    <message>
        <source>write a decimal point, not a comma, with no thousands separators, and put a pair in brackets: [1.5, 2]</source>
        <extracomment>core/io</extracomment>
        <translation>écrivez un point décimal, pas une virgule, sans séparateur de milliers, et mettez une paire entre crochets&#xa0;: [1.5, 2]</translation>
    </message>
    <message>
        <source>put text, and a number that TOML cannot hold, in quotes ({})</source>
        <extracomment>core/io</extracomment>
        <translation>mettez entre guillemets le texte et les nombres que TOML n’admet pas ({})</translation>
    </message>
    <message>
        <source>names in quotes are needed, like [&quot;phase&quot;, &quot;energy&quot;]</source>
        <extracomment>core/io</extracomment>
        <translation>il faut des noms entre guillemets, comme [&quot;phase&quot;, &quot;energy&quot;]</translation>
    </message>
    <message>
        <source>the text near here is not UTF-8; save the file as UTF-8</source>
        <extracomment>core/io</extracomment>
        <translation>le texte à cet endroit n’est pas en UTF-8&#xa0;; enregistrez le fichier en UTF-8</translation>
    </message>
    <message>
        <source>cannot read {}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>impossible de lire {}&#xa0;: {}</translation>
    </message>
    <message>
        <source>a number is needed here</source>
        <extracomment>core/io</extracomment>
        <translation>il faut ici un nombre</translation>
    </message>
    <message>
        <source>two numbers are needed, like [1.5, 2], not {}; write a decimal point, not a comma</source>
        <extracomment>core/io</extracomment>
        <translation>il faut deux nombres, comme [1.5, 2], pas {}&#xa0;; écrivez un point décimal, pas une virgule</translation>
    </message>
    <message>
        <source>two numbers are needed, like [1.5, 2]</source>
        <extracomment>core/io</extracomment>
        <translation>il faut deux nombres, comme [1.5, 2]</translation>
    </message>
    <message>
        <source>true or false is needed here</source>
        <extracomment>core/io</extracomment>
        <translation>il faut ici true ou false</translation>
    </message>
    <message>
        <source>two corners are needed, like [[0, 0], [5, 10]]</source>
        <extracomment>core/io</extracomment>
        <translation>il faut deux coins, comme [[0, 0], [5, 10]]</translation>
    </message>
    <message>
        <source>text in quotes is needed here</source>
        <extracomment>core/io</extracomment>
        <translation>il faut ici du texte entre guillemets</translation>
    </message>
    <message>
        <source>a trajectory is of balls; --samples has the blocks&apos; positions</source>
        <extracomment>core/io</extracomment>
        <translation>une trajectoire concerne des billes&#xa0;; --samples donne les positions des blocs</translation>
    </message>
    <message>
        <source>{} frames of {} balls are past the limit of 10^8 rows; choose a longer time between them</source>
        <extracomment>core/io</extracomment>
        <translation>{} images de {} billes dépassent la limite de 10^8 lignes&#xa0;; choisissez un intervalle plus long</translation>
    </message>
    <message>
        <source>Pressure</source>
        <extracomment>core/measure</extracomment>
        <translation>Pression</translation>
    </message>
    <message>
        <source>Recent temperature</source>
        <extracomment>core/measure</extracomment>
        <translation>Température récente</translation>
    </message>
    <message>
        <source>Recent pressure</source>
        <extracomment>core/measure</extracomment>
        <translation>Pression récente</translation>
    </message>
    <message>
        <source>Collision rate</source>
        <extracomment>core/measure</extracomment>
        <translation>Fréquence des chocs</translation>
    </message>
    <message>
        <source>Area fraction</source>
        <extracomment>core/measure</extracomment>
        <translation>Fraction surfacique</translation>
    </message>
    <message>
        <source>The run ended during the warm-up, so it has no averages.</source>
        <extracomment>core/measure</extracomment>
        <translation>La simulation a fini pendant la mise en régime et n’a donc pas de moyennes.</translation>
    </message>
    <message>
        <source>The run is too short for error bars, as its averages still drift. Run for longer, or leave out a warm-up.</source>
        <extracomment>core/measure</extracomment>
        <translation>La simulation est trop courte pour des barres d’erreur, car ses moyennes dérivent encore. Prolongez-la ou écartez une mise en régime.</translation>
    </message>
    <message>
        <source>The run is too short for error bars.</source>
        <extracomment>core/measure</extracomment>
        <translation>La simulation est trop courte pour des barres d’erreur.</translation>
    </message>
    <message>
        <source>Lag</source>
        <extracomment>core/measure</extracomment>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Mean squared displacement</source>
        <extracomment>core/measure</extracomment>
        <translation>Déplacement quadratique moyen</translation>
    </message>
    <message>
        <source>There is no diffusion constant: no ball moved, or the run is too short.</source>
        <extracomment>core/measure</extracomment>
        <translation>Pas de coefficient de diffusion&#xa0;: aucune bille n’a bougé, ou la simulation est trop courte.</translation>
    </message>
    <message>
        <source>There is no diffusion constant: the mean squared displacement grows as the lag to the power {:.2f}, not 1. {}</source>
        <extracomment>core/measure</extracomment>
        <translation>Pas de coefficient de diffusion&#xa0;: le déplacement quadratique moyen croît comme le décalage à la puissance {:.2f}, et non 1. {}</translation>
    </message>
    <message>
        <source>Run for longer, and without an overall motion.</source>
        <extracomment>core/measure</extracomment>
        <translation>Simulez plus longtemps, et sans mouvement d’ensemble.</translation>
    </message>
    <message>
        <source>Something confines the balls: wrap the edges, or choose a shorter window.</source>
        <extracomment>core/measure</extracomment>
        <translation>Quelque chose confine les billes&#xa0;: prenez des bords périodiques ou une fenêtre plus courte.</translation>
    </message>
    <message>
        <source>Slope 4 D</source>
        <extracomment>core/measure</extracomment>
        <translation>Pente 4 D</translation>
    </message>
    <message>
        <source>Probability density</source>
        <extracomment>core/measure</extracomment>
        <translation>Densité de probabilité</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>core/measure</extracomment>
        <translation>Norme de v</translation>
    </message>
    <message>
        <source>There are no speeds: no ball moved.</source>
        <extracomment>core/measure</extracomment>
        <translation>Pas de vitesses&#xa0;: aucune bille n’a bougé.</translation>
    </message>
    <message>
        <source>Free path</source>
        <extracomment>core/measure</extracomment>
        <translation>Libre parcours</translation>
    </message>
    <message>
        <source>There are no free paths: no ball collided twice.</source>
        <extracomment>core/measure</extracomment>
        <translation>Pas de libres parcours&#xa0;: aucune bille n’a subi deux chocs.</translation>
    </message>
    <message>
        <source>Exponential, with Enskog&apos;s mean</source>
        <extracomment>core/measure</extracomment>
        <translation>Exponentielle, moyenne d’Enskog</translation>
    </message>
    <message>
        <source>{}, error</source>
        <extracomment>core/measure</extracomment>
        <translation>{}, erreur</translation>
    </message>
    <message>
        <source>{}, theory</source>
        <extracomment>core/measure</extracomment>
        <translation>{}, théorie</translation>
    </message>
    <message>
        <source>there is no ball {} to follow: the scene has {}, and they are counted from 0</source>
        <extracomment>core/measure</extracomment>
        <translation>il n’y a pas de bille {} à suivre&#xa0;: la scène en a {}, comptées à partir de 0</translation>
    </message>
    <message>
        <source>Ball&apos;s highest y</source>
        <extracomment>core/measure</extracomment>
        <translation>y maximal de la bille</translation>
    </message>
    <message>
        <source>Temperature of {}</source>
        <extracomment>core/measure</extracomment>
        <translation>Température&#xa0;: {}</translation>
    </message>
    <message>
        <source>Only the first {} groups have a temperature.</source>
        <extracomment>core/measure</extracomment>
        <translation>Seuls les {} premiers groupes ont une température.</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>core/measure</extracomment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>pressures needs a box whose edges are not open</source>
        <extracomment>core/measure</extracomment>
        <translation>les pressions demandent une boîte dont les bords ne sont pas ouverts</translation>
    </message>
    <message>
        <source>Diffusion constant</source>
        <extracomment>core/measure</extracomment>
        <translation>Coefficient de diffusion</translation>
    </message>
    <message>
        <source>Pair distribution g(r)</source>
        <extracomment>core/measure</extracomment>
        <translation>Distribution de paires g(r)</translation>
    </message>
    <message>
        <source>g at contact</source>
        <extracomment>core/measure</extracomment>
        <translation>g au contact</translation>
    </message>
    <message>
        <source>Density along x</source>
        <extracomment>core/measure</extracomment>
        <translation>Densité selon x</translation>
    </message>
    <message>
        <source>Temperature along x</source>
        <extracomment>core/measure</extracomment>
        <translation>Température selon x</translation>
    </message>
    <message>
        <source>Density along y</source>
        <extracomment>core/measure</extracomment>
        <translation>Densité selon y</translation>
    </message>
    <message>
        <source>Temperature along y</source>
        <extracomment>core/measure</extracomment>
        <translation>Température selon y</translation>
    </message>
    <message>
        <source>Speeds</source>
        <extracomment>core/measure</extracomment>
        <translation>Vitesses</translation>
    </message>
    <message>
        <source>Free paths</source>
        <extracomment>core/measure</extracomment>
        <translation>Libres parcours</translation>
    </message>
    <message>
        <source>Mean free path</source>
        <extracomment>core/measure</extracomment>
        <translation>Libre parcours moyen</translation>
    </message>
    <message>
        <source>Pressure on each side</source>
        <extracomment>core/measure</extracomment>
        <translation>Pression sur chaque côté</translation>
    </message>
    <message>
        <source>Temperature of each group</source>
        <extracomment>core/measure</extracomment>
        <translation>Température de chaque groupe</translation>
    </message>
    <message>
        <source>there is no measurement {}; choose one of: {}</source>
        <extracomment>core/measure</extracomment>
        <translation>la mesure {} n’existe pas&#xa0;; choisissez parmi&#xa0;: {}</translation>
    </message>
    <message>
        <source>pairs needs two or more moving balls</source>
        <extracomment>core/measure</extracomment>
        <translation>la distribution de paires demande au moins deux billes mobiles</translation>
    </message>
    <message>
        <source>pairs needs a box that is at least three diameters across</source>
        <extracomment>core/measure</extracomment>
        <translation>la distribution de paires demande une boîte d’au moins trois diamètres</translation>
    </message>
    <message>
        <source>Distance between centres</source>
        <extracomment>core/measure</extracomment>
        <translation>Distance entre centres</translation>
    </message>
    <message>
        <source>Ideal gas</source>
        <extracomment>core/measure</extracomment>
        <translation>Gaz parfait</translation>
    </message>
    <message>
        <source>g(r) compares with an ideal gas that has the whole box to itself.</source>
        <extracomment>core/measure</extracomment>
        <translation>g(r) compare à un gaz parfait qui dispose de toute la boîte.</translation>
    </message>
    <message>
        <source>Kolafa and Rottner</source>
        <extracomment>core/measure</extracomment>
        <translation>Kolafa et Rottner</translation>
    </message>
    <message>
        <source>pairs is past its limit of 2,000 neighbours for each ball, within {:.3g} m; make the radii more alike</source>
        <extracomment>core/measure</extracomment>
        <translation>la distribution de paires dépasse sa limite de 2000 voisines par bille dans un rayon de {:.3g} m&#xa0;; rapprochez les rayons</translation>
    </message>
    <message>
        <source>pairs needs a density, so the box&apos;s edges must not be open</source>
        <extracomment>core/measure</extracomment>
        <translation>la distribution de paires demande une densité, donc les bords de la boîte ne doivent pas être ouverts</translation>
    </message>
    <message>
        <source>Density</source>
        <extracomment>core/measure</extracomment>
        <translation>Densité</translation>
    </message>
    <message>
        <source>The profile leaves out the balls that were outside the box.</source>
        <extracomment>core/measure</extracomment>
        <translation>Le profil omet les billes qui étaient hors de la boîte.</translation>
    </message>
    <message>
        <source>Mean</source>
        <extracomment>core/measure</extracomment>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Pressure, left</source>
        <extracomment>core/measure</extracomment>
        <translation>Pression, gauche</translation>
    </message>
    <message>
        <source>Pressure, right</source>
        <extracomment>core/measure</extracomment>
        <translation>Pression, droite</translation>
    </message>
    <message>
        <source>Pressure, bottom</source>
        <extracomment>core/measure</extracomment>
        <translation>Pression, bas</translation>
    </message>
    <message>
        <source>Pressure, top</source>
        <extracomment>core/measure</extracomment>
        <translation>Pression, haut</translation>
    </message>
    <message>
        <source>the warm-up is {} s, and must be 0 or more and end before the run does, at {} s</source>
        <extracomment>core/measure</extracomment>
        <translation>la mise en régime dure {} s&#xa0;; elle doit valoir 0 ou plus et finir avant la simulation, à {} s</translation>
    </message>
    <message>
        <source>the window is {} s, and must be above 0 and at most the {:g} s that are measured</source>
        <extracomment>core/measure</extracomment>
        <translation>la fenêtre dure {} s&#xa0;; elle doit dépasser 0 sans excéder les {:g} s mesurées</translation>
    </message>
    <message>
        <source>{:g} s in windows of {} s is past the limit of 1,000 windows in a table; choose a longer window</source>
        <extracomment>core/measure</extracomment>
        <translation>{:g} s en fenêtres de {} s dépassent la limite de 1000 fenêtres par tableau&#xa0;; choisissez une fenêtre plus longue</translation>
    </message>
    <message>
        <source>Collisions</source>
        <extracomment>core/model</extracomment>
        <translation>Chocs</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <extracomment>core/model</extracomment>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <extracomment>core/model</extracomment>
        <translation>Énergie potentielle</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <extracomment>core/model</extracomment>
        <translation>Énergie perdue</translation>
    </message>
    <message>
        <source>Energy drift</source>
        <extracomment>core/model</extracomment>
        <translation>Dérive d’énergie</translation>
    </message>
    <message>
        <source>{} divides by zero</source>
        <extracomment>core/model</extracomment>
        <translation>{} divise par zéro</translation>
    </message>
    <message>
        <source>{} is undefined</source>
        <extracomment>core/model</extracomment>
        <translation>{} n’est pas défini</translation>
    </message>
    <message>
        <source>write one like 0.5, 1e12, 1/60 or 100^50</source>
        <extracomment>core/model</extracomment>
        <translation>écrivez par exemple 0.5, 1e12, 1/60 ou 100^50</translation>
    </message>
    <message>
        <source>write a decimal point, not a comma, and no thousands separators</source>
        <extracomment>core/model</extracomment>
        <translation>écrivez un point décimal, pas une virgule, et aucun séparateur de milliers</translation>
    </message>
    <message>
        <source>a power of a power is not allowed; exponents stay within ±200,000</source>
        <extracomment>core/model</extracomment>
        <translation>une puissance de puissance n’est pas permise&#xa0;; les exposants restent entre ±200&#x202f;000</translation>
    </message>
    <message>
        <source>{} is not a number: {}</source>
        <extracomment>core/model</extracomment>
        <translation>{} n’est pas un nombre&#xa0;: {}</translation>
    </message>
    <message>
        <source>{} is past the limit of 100,000 digits of π, which keeps a number&apos;s exponent and length within ±200,000</source>
        <extracomment>core/model</extracomment>
        <translation>{} dépasse la limite de 100&#x202f;000 chiffres de π, qui borne l’exposant et la longueur d’un nombre à ±200&#x202f;000</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <extracomment>core/model</extracomment>
        <translation>doit dépasser 0</translation>
    </message>
    <message>
        <source>must be from {} to {}</source>
        <extracomment>core/model</extracomment>
        <translation>doit être entre {} et {}</translation>
    </message>
    <message>
        <source>must be at least {}</source>
        <extracomment>core/model</extracomment>
        <translation>doit valoir au moins {}</translation>
    </message>
    <message>
        <source>must be at most {}</source>
        <extracomment>core/model</extracomment>
        <translation>doit valoir au plus {}</translation>
    </message>
    <message>
        <source>must not be smaller than {}</source>
        <extracomment>core/model</extracomment>
        <translation>ne doit pas être en dessous de {}</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <extracomment>core/model</extracomment>
        <translation>doit être un entier</translation>
    </message>
    <message>
        <source>too slow to compare: stopped at {} s, after {} collisions</source>
        <extracomment>core/run</extracomment>
        <translation>trop lent pour comparer&#xa0;: arrêté à {} s, après {} chocs</translation>
    </message>
    <message>
        <source>a piston&apos;s jump to a typed position</source>
        <extracomment>core/run</extracomment>
        <translation>le saut d’un piston à une position saisie</translation>
    </message>
    <message>
        <source>the end of flocking</source>
        <extracomment>core/run</extracomment>
        <translation>la fin de la nuée</translation>
    </message>
    <message>
        <source>what was added</source>
        <extracomment>core/run</extracomment>
        <translation>ce qui a été ajouté</translation>
    </message>
    <message>
        <source>the erasing</source>
        <extracomment>core/run</extracomment>
        <translation>l’effacement</translation>
    </message>
    <message>
        <source>the changes to what was added or is part of a fill</source>
        <extracomment>core/run</extracomment>
        <translation>les changements de ce qui a été ajouté ou fait partie d’un remplissage</translation>
    </message>
    <message>
        <source>the change of {}</source>
        <extracomment>core/run</extracomment>
        <translation>le changement de {}</translation>
    </message>
    <message>
        <source>{} (no room at the start)</source>
        <extracomment>core/run</extracomment>
        <translation>{} (pas de place au départ)</translation>
    </message>
    <message>
        <source>{} (outside the box)</source>
        <extracomment>core/run</extracomment>
        <translation>{} (hors de la boîte)</translation>
    </message>
    <message>
        <source>the changes to {} (set anew)</source>
        <extracomment>core/run</extracomment>
        <translation>les changements sur {} (valeurs redéfinies)</translation>
    </message>
    <message>
        <source>the moves and throws of {}</source>
        <extracomment>core/run</extracomment>
        <translation>les déplacements et lancers ({})</translation>
    </message>
    <message>
        <source>the moves of {}</source>
        <extracomment>core/run</extracomment>
        <translation>les déplacements ({})</translation>
    </message>
    <message>
        <source>{} (no fit at the start)</source>
        <extracomment>core/run</extracomment>
        <translation>{} (sans ajustement au départ)</translation>
    </message>
    <message>
        <source>the exact place of {} (taken at the start)</source>
        <extracomment>core/run</extracomment>
        <translation>la place exacte pour {} (prise au départ)</translation>
    </message>
    <message>
        <source>the forces ({})</source>
        <extracomment>core/run</extracomment>
        <translation>les forces ({})</translation>
    </message>
    <message>
        <source>what was built during the run ({})</source>
        <extracomment>core/run</extracomment>
        <translation>ce qui a été construit pendant la simulation ({})</translation>
    </message>
    <message>
        <source>the time between samples is {} s, and must be above 0</source>
        <extracomment>core/run</extracomment>
        <translation>le temps entre échantillons vaut {} s et doit dépasser 0</translation>
    </message>
    <message>
        <source>a sample every {} s for {} s is past the limit of 10^8 (100,000,000) CSV rows; choose a larger --every</source>
        <extracomment>core/run</extracomment>
        <translation>un échantillon toutes les {} s pendant {} s dépasse la limite de 10^8 (100&#x202f;000&#x202f;000) lignes CSV&#xa0;; choisissez un intervalle plus grand (--every)</translation>
    </message>
    <message>
        <source>{} s would take {} steps, past the limit of 10^9 in one run; {}</source>
        <extracomment>core/run</extracomment>
        <translation>{} s demanderaient {} pas, plus que la limite de 10^9 par simulation&#xa0;; {}</translation>
    </message>
    <message>
        <source>choose a larger {}, an earlier end, or the event engine, which takes no steps</source>
        <extracomment>core/run</extracomment>
        <translation>augmentez {}, finissez plus tôt ou prenez le moteur event, qui ne fait pas de pas</translation>
    </message>
    <message>
        <source>choose a larger {} or an earlier end</source>
        <extracomment>core/run</extracomment>
        <translation>augmentez {} ou finissez plus tôt</translation>
    </message>
    <message>
        <source>the end time is {} s, and must be 0 or more</source>
        <extracomment>core/run</extracomment>
        <translation>le temps final vaut {} s et doit valoir 0 ou plus</translation>
    </message>
    <message>
        <source>the end time {} s is outside the range of a {}</source>
        <extracomment>core/run</extracomment>
        <translation>le temps final {} s est hors de la plage d’un {}</translation>
    </message>
    <message>
        <source>the end time {} s is past the limit of 10^18 s for balls</source>
        <extracomment>core/run</extracomment>
        <translation>le temps final {} s dépasse la limite de 10^18 s pour les billes</translation>
    </message>
    <message>
        <source>the collision to stop at is {}, but they are counted from 1</source>
        <extracomment>core/run</extracomment>
        <translation>le choc d’arrêt est {}, mais ils se comptent à partir de 1</translation>
    </message>
    <message>
        <source>a followed ball, a warm-up, a window and measurements are for balls, and this is a scene of blocks</source>
        <extracomment>core/run</extracomment>
        <translation>bille suivie, mise en régime, fenêtre et mesures sont pour les billes, et ceci est une scène de blocs</translation>
    </message>
    <message>
        <source>The errors are unknown: the most accurate run met a limit on its work.</source>
        <extracomment>core/run</extracomment>
        <translation>Les erreurs sont inconnues&#xa0;: la simulation la plus précise a atteint une limite de calcul.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <extracomment>core/run</extracomment>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Engine</source>
        <extracomment>core/run</extracomment>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Outcome</source>
        <extracomment>core/run</extracomment>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Certified</source>
        <extracomment>core/run</extracomment>
        <translation>Prouvé</translation>
    </message>
    <message>
        <source>Initial energy</source>
        <extracomment>core/run</extracomment>
        <translation>Énergie initiale</translation>
    </message>
    <message>
        <source>Final energy</source>
        <extracomment>core/run</extracomment>
        <translation>Énergie finale</translation>
    </message>
    <message>
        <source>Count error</source>
        <extracomment>core/run</extracomment>
        <translation>Erreur de compte</translation>
    </message>
    <message>
        <source>Position error</source>
        <extracomment>core/run</extracomment>
        <translation>Erreur de position</translation>
    </message>
    <message>
        <source>Velocity error</source>
        <extracomment>core/run</extracomment>
        <translation>Erreur de vitesse</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>core/run</extracomment>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Run time</source>
        <extracomment>core/run</extracomment>
        <translation>Temps de calcul</translation>
    </message>
    <message>
        <source>Time in full</source>
        <extracomment>core/run</extracomment>
        <translation>Temps complet</translation>
    </message>
    <message>
        <source>Initial energy in full</source>
        <extracomment>core/run</extracomment>
        <translation>Énergie initiale complète</translation>
    </message>
    <message>
        <source>Final energy in full</source>
        <extracomment>core/run</extracomment>
        <translation>Énergie finale complète</translation>
    </message>
    <message>
        <source>Energy lost in full</source>
        <extracomment>core/run</extracomment>
        <translation>Énergie perdue complète</translation>
    </message>
    <message>
        <source>Explanation</source>
        <extracomment>core/run</extracomment>
        <translation>Explication</translation>
    </message>
    <message>
        <source>Time in steps</source>
        <extracomment>core/run</extracomment>
        <translation>Temps par pas</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>core/run</extracomment>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>{} is varied twice</source>
        <extracomment>core/run</extracomment>
        <translation>{} varie deux fois</translation>
    </message>
    <message>
        <source>the sweep has {} rows, past the limit of 10^8 CSV rows</source>
        <extracomment>core/run</extracomment>
        <translation>le balayage a {} lignes, plus que la limite de 10^8 lignes CSV</translation>
    </message>
    <message>
        <source>has three dots; write a range like 1..67</source>
        <extracomment>core/run</extracomment>
        <translation>a trois points&#xa0;; écrivez une plage comme 1..67</translation>
    </message>
    <message>
        <source>has a step of 0</source>
        <extracomment>core/run</extracomment>
        <translation>a un pas de 0</translation>
    </message>
    <message>
        <source>needs a whole number of points, 2 or more</source>
        <extracomment>core/run</extracomment>
        <translation>demande un nombre entier de points, 2 ou plus</translation>
    </message>
    <message>
        <source>is logarithmic, so its ends must have one sign and not be 0</source>
        <extracomment>core/run</extracomment>
        <translation>est logarithmique, donc ses bornes doivent être de même signe et non nulles</translation>
    </message>
    <message>
        <source>is past the limit of 1,000,000 values in a list</source>
        <extracomment>core/run</extracomment>
        <translation>dépasse la limite de 1&#x202f;000&#x202f;000 de valeurs par liste</translation>
    </message>
    <message>
        <source>is past the limit of 10^8 digits in a list</source>
        <extracomment>core/run</extracomment>
        <translation>dépasse la limite de 10^8 chiffres par liste</translation>
    </message>
    <message>
        <source>the range {} {}</source>
        <extracomment>core/run</extracomment>
        <translation>la plage {} {}</translation>
    </message>
    <message>
        <source>the list {} has an empty value; write one like 1,100,1e4 or 1..67 or 0.5..1:0.05 or 1e-4..1e-1:log13</source>
        <extracomment>core/run</extracomment>
        <translation>la liste {} a une valeur vide&#xa0;; écrivez par exemple 1,100,1e4 ou 1..67 ou 0.5..1:0.05 ou 1e-4..1e-1:log13</translation>
    </message>
    <message>
        <source>event finds every collision&apos;s exact time. step handles piles, drag and flocks. auto changes between the two as needed. naive moves by fixed steps, as tutorials do.</source>
        <extracomment>core/scene</extracomment>
        <translation>event trouve l’instant exact de chaque choc. step gère les tas, la traînée et les nuées. auto passe de l’un à l’autre au besoin. naive avance à pas fixes, comme les tutoriels.</translation>
    </message>
    <message>
        <source>Allow overlap</source>
        <extracomment>core/scene</extracomment>
        <translation>Chevauchement permis</translation>
    </message>
    <message>
        <source>Accept balls that start overlapping, as in a saved pile.</source>
        <extracomment>core/scene</extracomment>
        <translation>Accepte des billes qui se chevauchent au départ, comme dans un tas enregistré.</translation>
    </message>
    <message>
        <source>Box</source>
        <extracomment>core/scene</extracomment>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>core/scene</extracomment>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>The box starts at x = 0.</source>
        <extracomment>core/scene</extracomment>
        <translation>La boîte commence à x = 0.</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>core/scene</extracomment>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>The box starts at y = 0, and y points up.</source>
        <extracomment>core/scene</extracomment>
        <translation>La boîte commence à y = 0, et y pointe vers le haut.</translation>
    </message>
    <message>
        <source>Edges</source>
        <extracomment>core/scene</extracomment>
        <translation>Bords</translation>
    </message>
    <message>
        <source>walls bounce. With wrap, what leaves one side enters the other. With open, the box only frames the view.</source>
        <extracomment>core/scene</extracomment>
        <translation>Les parois font rebondir. Périodiques&#xa0;: ce qui sort d’un côté rentre de l’autre. Ouverts&#xa0;: la boîte ne fait que cadrer la vue.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>core/scene</extracomment>
        <translation>Graine</translation>
    </message>
    <message>
        <source>The same seed gives the same draws at thermal walls.</source>
        <extracomment>core/scene</extracomment>
        <translation>La même graine donne les mêmes tirages aux parois thermiques.</translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <extracomment>core/scene</extracomment>
        <translation>Restitution tangentielle</translation>
    </message>
    <message>
        <source>The share of a slip that friction can reverse in a collision: 1 is a superball.</source>
        <extracomment>core/scene</extracomment>
        <translation>La part du glissement que le frottement peut inverser dans un choc&#xa0;: 1 pour une balle rebondissante.</translation>
    </message>
    <message>
        <source>Between bodies</source>
        <extracomment>core/scene</extracomment>
        <translation>Entre les corps</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient, static and sliding alike: 0 is smooth, 1 grips like rubber.</source>
        <extracomment>core/scene</extracomment>
        <translation>Le coefficient de Coulomb, statique comme dynamique&#xa0;: 0 est lisse, 1 adhère comme le caoutchouc.</translation>
    </message>
    <message>
        <source>At walls</source>
        <extracomment>core/scene</extracomment>
        <translation>Aux parois</translation>
    </message>
    <message>
        <source>The same against walls, arcs, pegs and the box.</source>
        <extracomment>core/scene</extracomment>
        <translation>De même contre les parois, les arcs, les clous et la boîte.</translation>
    </message>
    <message>
        <source>Rolling friction</source>
        <extracomment>core/scene</extracomment>
        <translation>Frott. de roulement</translation>
    </message>
    <message>
        <source>The torque that resists rolling is this times the normal force times the radius.</source>
        <extracomment>core/scene</extracomment>
        <translation>Le couple qui s’oppose au roulement vaut ceci fois la force normale fois le rayon.</translation>
    </message>
    <message>
        <source>Forces</source>
        <extracomment>core/scene</extracomment>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>core/scene</extracomment>
        <translation>Pesanteur</translation>
    </message>
    <message>
        <source>On Earth it is 0, −9.81.</source>
        <extracomment>core/scene</extracomment>
        <translation>Sur Terre, elle vaut 0, −9.81.</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>core/scene</extracomment>
        <translation>Vent</translation>
    </message>
    <message>
        <source>The air&apos;s velocity. It acts only through drag.</source>
        <extracomment>core/scene</extracomment>
        <translation>La vitesse de l’air. Il n’agit que par la traînée.</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <extracomment>core/scene</extracomment>
        <translation>Traînée linéaire</translation>
    </message>
    <message>
        <source>A force in proportion to the speed through the air.</source>
        <extracomment>core/scene</extracomment>
        <translation>Une force proportionnelle à la vitesse par rapport à l’air.</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <extracomment>core/scene</extracomment>
        <translation>Traînée quadratique</translation>
    </message>
    <message>
        <source>A force in proportion to the square of the speed through the air.</source>
        <extracomment>core/scene</extracomment>
        <translation>Une force proportionnelle au carré de la vitesse par rapport à l’air.</translation>
    </message>
    <message>
        <source>Flock</source>
        <extracomment>core/scene</extracomment>
        <translation>Nuée</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>core/scene</extracomment>
        <translation>Portée</translation>
    </message>
    <message>
        <source>How far a boid sees its neighbours.</source>
        <extracomment>core/scene</extracomment>
        <translation>Jusqu’où un boid voit ses voisins.</translation>
    </message>
    <message>
        <source>Separation</source>
        <extracomment>core/scene</extracomment>
        <translation>Séparation</translation>
    </message>
    <message>
        <source>How hard it steers away from close neighbours.</source>
        <extracomment>core/scene</extracomment>
        <translation>Avec quelle force il s’écarte de ses proches voisins.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <extracomment>core/scene</extracomment>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>How hard it matches its neighbours&apos; velocity.</source>
        <extracomment>core/scene</extracomment>
        <translation>Avec quelle force il adopte la vitesse de ses voisins.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <extracomment>core/scene</extracomment>
        <translation>Cohésion</translation>
    </message>
    <message>
        <source>How hard it steers towards its neighbours&apos; centre.</source>
        <extracomment>core/scene</extracomment>
        <translation>Avec quelle force il va vers le centre de ses voisins.</translation>
    </message>
    <message>
        <source>Cruising speed</source>
        <extracomment>core/scene</extracomment>
        <translation>Vitesse de croisière</translation>
    </message>
    <message>
        <source>The speed that it returns to.</source>
        <extracomment>core/scene</extracomment>
        <translation>La vitesse à laquelle il revient.</translation>
    </message>
    <message>
        <source>Fills</source>
        <extracomment>core/scene</extracomment>
        <translation>Remplissages</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>core/scene</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>How many balls to place, never overlapping.</source>
        <extracomment>core/scene</extracomment>
        <translation>Combien de billes placer, sans jamais se chevaucher.</translation>
    </message>
    <message>
        <source>Of each ball.</source>
        <extracomment>core/scene</extracomment>
        <translation>De chaque bille.</translation>
    </message>
    <message>
        <source>The standard deviation of each velocity component. Net momentum is removed.</source>
        <extracomment>core/scene</extracomment>
        <translation>L’écart type de chaque composante de la vitesse. La quantité de mouvement totale est annulée.</translation>
    </message>
    <message>
        <source>The same seed gives the same balls.</source>
        <extracomment>core/scene</extracomment>
        <translation>La même graine donne les mêmes billes.</translation>
    </message>
    <message>
        <source>Region</source>
        <extracomment>core/scene</extracomment>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Two opposite corners. Without them, the whole box.</source>
        <extracomment>core/scene</extracomment>
        <translation>Deux coins opposés. À défaut, toute la boîte.</translation>
    </message>
    <message>
        <source>Of the group, in legends and columns.</source>
        <extracomment>core/scene</extracomment>
        <translation>Du groupe, dans les légendes et les colonnes.</translation>
    </message>
    <message>
        <source>In place of the speed: they start at exactly this.</source>
        <extracomment>core/scene</extracomment>
        <translation>À la place de la vitesse&#xa0;: elles partent exactement à cette valeur.</translation>
    </message>
    <message>
        <source>Drift velocity</source>
        <extracomment>core/scene</extracomment>
        <translation>Vitesse d’ensemble</translation>
    </message>
    <message>
        <source>Added to every ball.</source>
        <extracomment>core/scene</extracomment>
        <translation>Ajoutée à chaque bille.</translation>
    </message>
    <message>
        <source>Scheduled changes</source>
        <extracomment>core/scene</extracomment>
        <translation>Changements prévus</translation>
    </message>
    <message>
        <source>When the value is set.</source>
        <extracomment>core/scene</extracomment>
        <translation>Quand la valeur est appliquée.</translation>
    </message>
    <message>
        <source>What</source>
        <extracomment>core/scene</extracomment>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Any value that can change during a run.</source>
        <extracomment>core/scene</extracomment>
        <translation>Toute valeur qui peut changer pendant une simulation.</translation>
    </message>
    <message>
        <source>New value</source>
        <extracomment>core/scene</extracomment>
        <translation>Nouvelle valeur</translation>
    </message>
    <message>
        <source>none takes an optional one away.</source>
        <extracomment>core/scene</extracomment>
        <translation>none retire une valeur facultative.</translation>
    </message>
    <message>
        <source>Left side</source>
        <extracomment>core/scene</extracomment>
        <translation>Côté gauche</translation>
    </message>
    <message>
        <source>Right side</source>
        <extracomment>core/scene</extracomment>
        <translation>Côté droit</translation>
    </message>
    <message>
        <source>Bottom side</source>
        <extracomment>core/scene</extracomment>
        <translation>Côté bas</translation>
    </message>
    <message>
        <source>Top side</source>
        <extracomment>core/scene</extracomment>
        <translation>Côté haut</translation>
    </message>
    <message>
        <source>Step engine</source>
        <extracomment>core/scene</extracomment>
        <translation>Moteur step</translation>
    </message>
    <message>
        <source>Time step</source>
        <extracomment>core/scene</extracomment>
        <translation>Pas de temps</translation>
    </message>
    <message>
        <source>Smaller is more accurate, and slower.</source>
        <extracomment>core/scene</extracomment>
        <translation>Plus petit, c’est plus précis et plus lent.</translation>
    </message>
    <message>
        <source>Balls</source>
        <extracomment>core/scene</extracomment>
        <translation>Billes</translation>
    </message>
    <message>
        <source>Walls</source>
        <extracomment>core/scene</extracomment>
        <translation>Parois</translation>
    </message>
    <message>
        <source>Arcs</source>
        <extracomment>core/scene</extracomment>
        <translation>Arcs</translation>
    </message>
    <message>
        <source>Pistons</source>
        <extracomment>core/scene</extracomment>
        <translation>Pistons</translation>
    </message>
    <message>
        <source>Links</source>
        <extracomment>core/scene</extracomment>
        <translation>Liaisons</translation>
    </message>
    <message>
        <source>The greater the ratio of the masses, the more collisions.</source>
        <extracomment>core/scene</extracomment>
        <translation>Plus le rapport des masses est grand, plus il y a de chocs.</translation>
    </message>
    <message>
        <source>Of the block&apos;s left face. The wall is at 0.</source>
        <extracomment>core/scene</extracomment>
        <translation>De la face gauche du bloc. La paroi est en 0.</translation>
    </message>
    <message>
        <source>It may be 0. The count does not depend on it.</source>
        <extracomment>core/scene</extracomment>
        <translation>Elle peut être nulle. Le compte n’en dépend pas.</translation>
    </message>
    <message>
        <source>Negative is towards the wall.</source>
        <extracomment>core/scene</extracomment>
        <translation>Négative vers la paroi.</translation>
    </message>
    <message>
        <source>auto and exact prove the count at any mass ratio. event takes collisions one by one in floating point. naive moves by fixed steps, as tutorials do.</source>
        <extracomment>core/scene</extracomment>
        <translation>auto et exact prouvent le compte pour tout rapport de masses. event traite les chocs un à un en virgule flottante. naive avance à pas fixes, comme les tutoriels.</translation>
    </message>
    <message>
        <source>Small block</source>
        <extracomment>core/scene</extracomment>
        <translation>Petit bloc</translation>
    </message>
    <message>
        <source>Big block</source>
        <extracomment>core/scene</extracomment>
        <translation>Grand bloc</translation>
    </message>
    <message>
        <source>Track</source>
        <extracomment>core/scene</extracomment>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>core/scene</extracomment>
        <translation>Paroi</translation>
    </message>
    <message>
        <source>Without it the two blocks are alone, and keep their momentum.</source>
        <extracomment>core/scene</extracomment>
        <translation>Sans elle, les deux blocs sont isolés et gardent leur quantité de mouvement.</translation>
    </message>
    <message>
        <source>{} is {}, but {}</source>
        <extracomment>core/scene</extracomment>
        <translation>{} vaut {}, mais {}</translation>
    </message>
    <message>
        <source>{} is not a pair of numbers like [0,-9.81]</source>
        <extracomment>core/scene</extracomment>
        <translation>{} n’est pas une paire de nombres comme [0,-9.81]</translation>
    </message>
    <message>
        <source>{} is not two corners like [[0,0],[5,10]]</source>
        <extracomment>core/scene</extracomment>
        <translation>{} ne donne pas deux coins comme [[0,0],[5,10]]</translation>
    </message>
    <message>
        <source>must be one of: {}</source>
        <extracomment>core/scene</extracomment>
        <translation>doit être parmi&#xa0;: {}</translation>
    </message>
    <message>
        <source>must be red, green and blue in hex, like &quot;#d55e00&quot;</source>
        <extracomment>core/scene</extracomment>
        <translation>doit donner rouge, vert et bleu en hexadécimal, comme &quot;#d55e00&quot;</translation>
    </message>
    <message>
        <source>balls&apos; values must be within a double&apos;s range, 1e-307 to 1e308</source>
        <extracomment>core/scene</extracomment>
        <translation>les valeurs des billes doivent être dans la plage d’un double, de 1e-307 à 1e308</translation>
    </message>
    <message>
        <source>there is no {}: the scene has {} [[{}]] tables, counted from 0</source>
        <extracomment>core/scene</extracomment>
        <translation>{} n’existe pas&#xa0;: la scène a {} tables [[{}]], comptées à partir de 0</translation>
    </message>
    <message>
        <source>unknown key {} for {}; the nearest known key is {}</source>
        <extracomment>core/scene</extracomment>
        <translation>clé inconnue {} pour {}&#xa0;; la plus proche est {}</translation>
    </message>
    <message>
        <source>{} cannot change during a run; forces, restitution, friction, temperatures and the values of single objects can, but a piston moves only by its velocity</source>
        <extracomment>core/scene</extracomment>
        <translation>{} ne peut pas changer pendant une simulation&#xa0;; les forces, la restitution, le frottement, les températures et les valeurs de chaque objet le peuvent, mais un piston ne bouge que par sa vitesse</translation>
    </message>
    <message>
        <source>{} has been erased</source>
        <extracomment>core/scene</extracomment>
        <translation>on a effacé {}</translation>
    </message>
    <message>
        <source>The change at t = {:.7g} s was not made: {}.</source>
        <extracomment>core/scene</extracomment>
        <translation>Le changement à t = {:.7g} s n’a pas été fait&#xa0;: {}.</translation>
    </message>
    <message>
        <source>the change at t = {:g} s: {}</source>
        <extracomment>core/scene</extracomment>
        <translation>le changement à t = {:g} s&#xa0;: {}</translation>
    </message>
    <message>
        <source>With the angle, it gives the velocity.</source>
        <extracomment>core/scene</extracomment>
        <translation>Avec l’angle, elle donne le vecteur vitesse.</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>core/scene</extracomment>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Anticlockwise from +x: 0 is to the right, 90 is up.</source>
        <extracomment>core/scene</extracomment>
        <translation>Sens antihoraire depuis +x&#xa0;: 0 vers la droite, 90 vers le haut.</translation>
    </message>
    <message>
        <source>Scene</source>
        <extracomment>core/scene</extracomment>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>core/scene</extracomment>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Shown in the title bar.</source>
        <extracomment>core/scene</extracomment>
        <translation>Affiché dans la barre de titre.</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>core/scene</extracomment>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Markdown, shown beside the scene.</source>
        <extracomment>core/scene</extracomment>
        <translation>Markdown, affiché à côté de la scène.</translation>
    </message>
    <message>
        <source>Precision</source>
        <extracomment>core/scene</extracomment>
        <translation>Précision</translation>
    </message>
    <message>
        <source>The arithmetic of naive, and of the blocks&apos; event engine: 16 digits or 7.</source>
        <extracomment>core/scene</extracomment>
        <translation>L’arithmétique de naive, et d’event pour les blocs&#xa0;: 16 chiffres ou 7.</translation>
    </message>
    <message>
        <source>The share of the closing speed that a collision gives back: 1 is elastic, 0 sticks.</source>
        <extracomment>core/scene</extracomment>
        <translation>La part de la vitesse d’approche que rend un choc&#xa0;: 1 est élastique, 0 colle.</translation>
    </message>
    <message>
        <source>The share of its speed that a body keeps when it hits a wall: 1 is elastic, 0 sticks.</source>
        <extracomment>core/scene</extracomment>
        <translation>La part de sa vitesse qu’un corps garde en heurtant une paroi&#xa0;: 1 est élastique, 0 colle.</translation>
    </message>
    <message>
        <source>Naive engine</source>
        <extracomment>core/scene</extracomment>
        <translation>Moteur naive</translation>
    </message>
    <message>
        <source>How far one frame moves before it looks for overlaps.</source>
        <extracomment>core/scene</extracomment>
        <translation>De combien une image avance avant de chercher les chevauchements.</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <extracomment>core/scene</extracomment>
        <translation>Sous-pas</translation>
    </message>
    <message>
        <source>Cuts each frame into this many equal steps.</source>
        <extracomment>core/scene</extracomment>
        <translation>Découpe chaque image en autant de pas égaux.</translation>
    </message>
    <message>
        <source>Integrator</source>
        <extracomment>core/scene</extracomment>
        <translation>Intégrateur</translation>
    </message>
    <message>
        <source>euler moves, then accelerates. semi-implicit-euler accelerates, then moves. verlet is of second order.</source>
        <extracomment>core/scene</extracomment>
        <translation>Euler déplace, puis accélère. Euler semi-implicite accélère, puis déplace. Verlet est du second ordre.</translation>
    </message>
    <message>
        <source>Collide</source>
        <extracomment>core/scene</extracomment>
        <translation>Détection des chocs</translation>
    </message>
    <message>
        <source>When to look for overlaps: after, before or between the integrator&apos;s two updates.</source>
        <extracomment>core/scene</extracomment>
        <translation>Quand chercher les chevauchements&#xa0;: après, avant ou entre les deux mises à jour de l’intégrateur.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>core/scene</extracomment>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Look again within the step until nothing bounces.</source>
        <extracomment>core/scene</extracomment>
        <translation>Réexamine dans le même pas jusqu’à ce que rien ne rebondisse.</translation>
    </message>
    <message>
        <source>Response</source>
        <extracomment>core/scene</extracomment>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>impulse conserves momentum. swap exchanges whole velocities, whatever the masses.</source>
        <extracomment>core/scene</extracomment>
        <translation>Impulsion conserve la quantité de mouvement. Échange permute les vitesses entières, quelles que soient les masses.</translation>
    </message>
    <message>
        <source>Approach check</source>
        <extracomment>core/scene</extracomment>
        <translation>Test d’approche</translation>
    </message>
    <message>
        <source>Bounce only bodies that are closing.</source>
        <extracomment>core/scene</extracomment>
        <translation>Ne fait rebondir que les corps qui se rapprochent.</translation>
    </message>
    <message>
        <source>Push apart</source>
        <extracomment>core/scene</extracomment>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Undo the overlap, the lighter body moving more.</source>
        <extracomment>core/scene</extracomment>
        <translation>Supprime le chevauchement&#xa0;; le corps le plus léger bouge le plus.</translation>
    </message>
    <message>
        <source>Extra push</source>
        <extracomment>core/scene</extracomment>
        <translation>Écart en plus</translation>
    </message>
    <message>
        <source>Move each body this much further when pushing apart.</source>
        <extracomment>core/scene</extracomment>
        <translation>Déplace chaque corps d’autant en plus en les écartant.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>core/scene</extracomment>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Plots</source>
        <extracomment>core/scene</extracomment>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Those that the scene opens with.</source>
        <extracomment>core/scene</extracomment>
        <translation>Ceux avec lesquels la scène s’ouvre.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <extracomment>core/scene</extracomment>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>core/scene</extracomment>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>The keys that the panel shows.</source>
        <extracomment>core/scene</extracomment>
        <translation>Les clés que montre le panneau.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <extracomment>core/scene</extracomment>
        <translation>Caché</translation>
    </message>
    <message>
        <source>For the class to find out.</source>
        <extracomment>core/scene</extracomment>
        <translation>À faire trouver par la classe.</translation>
    </message>
    <message>
        <source>Select a ball to label it</source>
        <extracomment>ui/balls</extracomment>
        <translation>Sélectionnez une bille pour l’étiqueter</translation>
    </message>
    <message>
        <source>Peg %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Clou %1</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Bille %1</translation>
    </message>
    <message>
        <source>fixed</source>
        <extracomment>ui/balls</extracomment>
        <translation>fixe</translation>
    </message>
    <message>
        <source>Trails of the first %1 balls</source>
        <extracomment>ui/balls</extracomment>
        <translation>Traces des %1 premières billes</translation>
    </message>
    <message>
        <source>Names, Masses and Speeds</source>
        <extracomment>ui/balls</extracomment>
        <translation>Noms, masses et vitesses</translation>
    </message>
    <message>
        <source>Velocity Arrows</source>
        <extracomment>ui/balls</extracomment>
        <translation>Vecteurs vitesse</translation>
    </message>
    <message>
        <source>Momentum Arrows</source>
        <extracomment>ui/balls</extracomment>
        <translation>Vecteurs quantité de mouvement</translation>
    </message>
    <message>
        <source>Forces on a Ball</source>
        <extracomment>ui/balls</extracomment>
        <translation>Forces sur une bille</translation>
    </message>
    <message>
        <source>Trails</source>
        <extracomment>ui/balls</extracomment>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Strobe</source>
        <extracomment>ui/balls</extracomment>
        <translation>Chronophotographie</translation>
    </message>
    <message>
        <source>Peaks and Landings</source>
        <extracomment>ui/balls</extracomment>
        <translation>Sommets et points de chute</translation>
    </message>
    <message>
        <source>Centre of Mass</source>
        <extracomment>ui/balls</extracomment>
        <translation>Centre de masse</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>ui/balls</extracomment>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Thermometer and Pressure Gauge</source>
        <extracomment>ui/balls</extracomment>
        <translation>Thermomètre et manomètre</translation>
    </message>
    <message>
        <source>Colour by Speed</source>
        <extracomment>ui/balls</extracomment>
        <translation>Colorer selon la vitesse</translation>
    </message>
    <message>
        <source>Colour by Mass</source>
        <extracomment>ui/balls</extracomment>
        <translation>Colorer selon la masse</translation>
    </message>
    <message>
        <source>, %1 of the last</source>
        <extracomment>ui/balls</extracomment>
        <translation>, %1 de la précédente</translation>
    </message>
    <message>
        <source>Balls in the fill</source>
        <extracomment>ui/balls</extracomment>
        <translation>Nombre de billes</translation>
    </message>
    <message>
        <source>Left temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temp. à gauche</translation>
    </message>
    <message>
        <source>Right temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temp. à droite</translation>
    </message>
    <message>
        <source>Floor temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temp. du sol</translation>
    </message>
    <message>
        <source>Top temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temp. du plafond</translation>
    </message>
    <message>
        <source>Box temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temp. de la boîte</translation>
    </message>
    <message>
        <source>Wall friction</source>
        <extracomment>ui/balls</extracomment>
        <translation>Frott. aux parois</translation>
    </message>
    <message>
        <source>Slip reversed</source>
        <extracomment>ui/balls</extracomment>
        <translation>Glissement inversé</translation>
    </message>
    <message>
        <source>&amp;New Balls Scene</source>
        <extracomment>ui/balls</extracomment>
        <translation>&amp;Nouvelle scène de billes</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>ui/balls</extracomment>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>ui/balls</extracomment>
        <translation>Traînée</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/balls</extracomment>
        <translation>Réaction normale</translation>
    </message>
    <message>
        <source>Tension</source>
        <extracomment>ui/balls</extracomment>
        <translation>Tension</translation>
    </message>
    <message>
        <source>Select a ball that moves to see its forces</source>
        <extracomment>ui/balls</extracomment>
        <translation>Sélectionnez une bille mobile pour voir ses forces</translation>
    </message>
    <message>
        <source>The flock&apos;s steering is not among the forces</source>
        <extracomment>ui/balls</extracomment>
        <translation>Le guidage de la nuée n’est pas parmi les forces</translation>
    </message>
    <message>
        <source>No force acts between collisions</source>
        <extracomment>ui/balls</extracomment>
        <translation>Aucune force n’agit entre les chocs</translation>
    </message>
    <message>
        <source>Net force %1 N</source>
        <extracomment>ui/balls</extracomment>
        <translation>Résultante %1 N</translation>
    </message>
    <message>
        <source>Rolling resistance %1 N·m</source>
        <extracomment>ui/balls</extracomment>
        <translation>Résistance au roulement %1 N·m</translation>
    </message>
    <message>
        <source>off</source>
        <comment>of gravity or wind</comment>
        <extracomment>ui/balls</extracomment>
        <translation>néant</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>0 à %1</translation>
    </message>
    <message>
        <source>%1 m at %2°</source>
        <extracomment>ui/balls</extracomment>
        <translation>%1 m à %2°</translation>
    </message>
    <message>
        <source>Height %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Hauteur %1</translation>
    </message>
    <message>
        <source>at %1, range %2</source>
        <extracomment>ui/balls</extracomment>
        <translation>à %1, portée %2</translation>
    </message>
    <message>
        <source>at %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>à %1</translation>
    </message>
    <message>
        <source>Lands at %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Retombe à %1</translation>
    </message>
    <message>
        <source>%1 up</source>
        <extracomment>ui/balls</extracomment>
        <translation>%1 de haut</translation>
    </message>
    <message>
        <source>Range %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Portée %1</translation>
    </message>
    <message>
        <source>lands at %1, %2 up</source>
        <extracomment>ui/balls</extracomment>
        <translation>retombe à %1, %2 de haut</translation>
    </message>
    <message>
        <source>lands at %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>retombe à %1</translation>
    </message>
    <message>
        <source>Strobe: every %1 s</source>
        <extracomment>ui/balls</extracomment>
        <translation>Une image toutes les %1 s</translation>
    </message>
    <message>
        <source>Point at a mark to read it</source>
        <extracomment>ui/balls</extracomment>
        <translation>Pointez un repère pour le lire</translation>
    </message>
    <message>
        <source>No peaks without gravity</source>
        <extracomment>ui/balls</extracomment>
        <translation>Pas de sommets sans pesanteur</translation>
    </message>
    <message>
        <source>Hot, %1 J</source>
        <extracomment>ui/balls</extracomment>
        <translation>Chaud, %1 J</translation>
    </message>
    <message>
        <source>Cold, %1 J</source>
        <extracomment>ui/balls</extracomment>
        <translation>Froid, %1 J</translation>
    </message>
    <message>
        <source>At %1 J</source>
        <extracomment>ui/balls</extracomment>
        <translation>À %1 J</translation>
    </message>
    <message>
        <source>Magnify a Small Gap</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Agrandir un petit écart</translation>
    </message>
    <message>
        <source>Big mass</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Grande masse</translation>
    </message>
    <message>
        <source>Small mass</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Petite masse</translation>
    </message>
    <message>
        <source>Big velocity</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Vitesse du grand</translation>
    </message>
    <message>
        <source>Small velocity</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Vitesse du petit</translation>
    </message>
    <message>
        <source>Blocks</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>New &amp;Blocks Scene</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Nouvelle scène de &amp;blocs</translation>
    </message>
    <message>
        <source>Magnified</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Agrandi</translation>
    </message>
    <message>
        <source>gap %1 m</source>
        <extracomment>ui/blocks</extracomment>
        <translation>écart %1 m</translation>
    </message>
    <message>
        <source>Collision %1, at %2 s, with a piston</source>
        <extracomment>ui/card</extracomment>
        <translation>Choc %1, à %2 s, avec un piston</translation>
    </message>
    <message>
        <source>Collision %1, at %2 s, with a wall</source>
        <extracomment>ui/card</extracomment>
        <translation>Choc %1, à %2 s, avec une paroi</translation>
    </message>
    <message>
        <source>Collision %1, at %2 s</source>
        <extracomment>ui/card</extracomment>
        <translation>Choc %1, à %2 s</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>ui/card</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>Piston %1</source>
        <extracomment>ui/card</extracomment>
        <translation>Piston %1</translation>
    </message>
    <message>
        <source>Momentum</source>
        <extracomment>ui/card</extracomment>
        <translation>Qté de mouvement</translation>
    </message>
    <message>
        <source>Velocity, x</source>
        <extracomment>ui/card</extracomment>
        <translation>Vitesse, x</translation>
    </message>
    <message>
        <source>Velocity, y</source>
        <extracomment>ui/card</extracomment>
        <translation>Vitesse, y</translation>
    </message>
    <message>
        <source>Momentum, x</source>
        <extracomment>ui/card</extracomment>
        <translation>Qté de mvt, x</translation>
    </message>
    <message>
        <source>Momentum, y</source>
        <extracomment>ui/card</extracomment>
        <translation>Qté de mvt, y</translation>
    </message>
    <message>
        <source>Of it, rotation</source>
        <extracomment>ui/card</extracomment>
        <translation>Dont rotation</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>ui/card</extracomment>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy this table, for a spreadsheet</source>
        <extracomment>ui/card</extracomment>
        <translation>Copier ce tableau pour un tableur</translation>
    </message>
    <message>
        <source>Select a collision in the table.</source>
        <extracomment>ui/card</extracomment>
        <translation>Sélectionnez un choc dans le tableau.</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>ui/card</extracomment>
        <translation>après</translation>
    </message>
    <message>
        <source>Mass (kg)</source>
        <extracomment>ui/card</extracomment>
        <translation>Masse (kg)</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>ui/card</extracomment>
        <translation>avant</translation>
    </message>
    <message>
        <source>This collision&apos;s values are not all defined.</source>
        <extracomment>ui/card</extracomment>
        <translation>Les valeurs de ce choc ne sont pas toutes définies.</translation>
    </message>
    <message>
        <source>Impulse: %1 N·s on each, opposite ways.</source>
        <extracomment>ui/card</extracomment>
        <translation>Impulsion&#xa0;: %1 N·s sur chacun, en sens opposés.</translation>
    </message>
    <message>
        <source>Impulse: %1 N·s, from the piston.</source>
        <extracomment>ui/card</extracomment>
        <translation>Impulsion&#xa0;: %1 N·s, du piston.</translation>
    </message>
    <message>
        <source>Impulse: %1 N·s, from the wall.</source>
        <extracomment>ui/card</extracomment>
        <translation>Impulsion&#xa0;: %1 N·s, de la paroi.</translation>
    </message>
    <message>
        <source> Friction adds %1 N·s across it.</source>
        <extracomment>ui/card</extracomment>
        <translation> Le frottement ajoute %1 N·s en travers.</translation>
    </message>
    <message>
        <source>Momenta, tip to tail</source>
        <extracomment>ui/card</extracomment>
        <translation>Quantités de mouvement, bout à bout</translation>
    </message>
    <message>
        <source>Before</source>
        <extracomment>ui/card</extracomment>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <extracomment>ui/card</extracomment>
        <translation>Après</translation>
    </message>
    <message>
        <source>✓ proved</source>
        <extracomment>ui/count</extracomment>
        <translation>✓ prouvé</translation>
    </message>
    <message>
        <source>proved so far</source>
        <extracomment>ui/count</extracomment>
        <translation>prouvé jusqu’ici</translation>
    </message>
    <message>
        <source>Intervals or exact fractions decided every comparison behind this count.</source>
        <extracomment>ui/count</extracomment>
        <translation>Des intervalles ou des fractions exactes ont tranché chaque comparaison derrière ce compte.</translation>
    </message>
    <message>
        <source>Copy the count</source>
        <extracomment>ui/count</extracomment>
        <translation>Copier le compte</translation>
    </message>
    <message>
        <source>The count cannot be compared with π: %1</source>
        <extracomment>ui/count</extracomment>
        <translation>Le compte ne peut pas être comparé à π&#xa0;: %1</translation>
    </message>
    <message>
        <source>Collisions, in base %1</source>
        <extracomment>ui/count</extracomment>
        <translation>Chocs, en base %1</translation>
    </message>
    <message>
        <source>The blocks never meet again.</source>
        <extracomment>ui/count</extracomment>
        <translation>Les blocs ne se rencontrent plus jamais.</translation>
    </message>
    <message>
        <source>In truth the collisions are endless: the blocks collapse.</source>
        <extracomment>ui/count</extracomment>
        <translation>En réalité, les chocs sont sans fin&#xa0;: c’est un effondrement.</translation>
    </message>
    <message>
        <source>The proved count is %1.</source>
        <extracomment>ui/count</extracomment>
        <translation>Le compte prouvé est %1.</translation>
    </message>
    <message>
        <source>This equals the proved count.</source>
        <extracomment>ui/count</extracomment>
        <translation>C’est bien le compte prouvé.</translation>
    </message>
    <message>
        <source>%1 short of the proved count, %2.</source>
        <extracomment>ui/count</extracomment>
        <translation>%1 de moins que le compte prouvé, %2.</translation>
    </message>
    <message>
        <source>%1 more than the proved count, %2.</source>
        <extracomment>ui/count</extracomment>
        <translation>%1 de plus que le compte prouvé, %2.</translation>
    </message>
    <message>
        <source>Prediction by formula:</source>
        <extracomment>ui/count</extracomment>
        <translation>Prévu par la formule&#xa0;:</translation>
    </message>
    <message>
        <source>The count is right, but it ends in %1 where π has %2: it is π/θ, and θ is only nearly √(m/M).</source>
        <extracomment>ui/count</extracomment>
        <translation>Le compte est juste, mais finit par %1 là où π a %2&#xa0;: il vaut π/θ, et θ n’est qu’à peu près √(m/M).</translation>
    </message>
    <message>
        <source>The mass ratio is no power of %1, so the count need not spell π: %2.</source>
        <extracomment>ui/count</extracomment>
        <translation>Le rapport des masses n’est pas une puissance de %1, donc le compte n’a pas à donner π&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it is about %1</source>
        <extracomment>ui/count</extracomment>
        <translation>il vaut environ %1</translation>
    </message>
    <message>
        <source>the lighter block just bounces off</source>
        <extracomment>ui/count</extracomment>
        <translation>le bloc le plus léger ne fait que rebondir</translation>
    </message>
    <message>
        <source>Collision count</source>
        <extracomment>ui/count</extracomment>
        <translation>Compte des chocs</translation>
    </message>
    <message>
        <source>Copy the Count</source>
        <extracomment>ui/count</extracomment>
        <translation>Copier le compte</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <extracomment>ui/document</extracomment>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>standard output</source>
        <extracomment>ui/document</extracomment>
        <translation>la sortie standard</translation>
    </message>
    <message>
        <source>cannot write {}: {}</source>
        <extracomment>ui/document</extracomment>
        <translation>impossible d’écrire {}&#xa0;: {}</translation>
    </message>
    <message>
        <source>{} is one of several names that differ only where they are not UTF-8; rename it</source>
        <extracomment>ui/document</extracomment>
        <translation>{} est l’un de plusieurs noms qui ne diffèrent que là où ils ne sont pas en UTF-8&#xa0;; renommez-le</translation>
    </message>
    <message>
        <source>{} is past the limit of 256 MB for a table of balls</source>
        <extracomment>ui/document</extracomment>
        <translation>{} dépasse la limite de 256 Mo d’un tableau de billes</translation>
    </message>
    <message>
        <source>cannot read {}: it is a folder</source>
        <extracomment>ui/document</extracomment>
        <translation>impossible de lire {}&#xa0;: c’est un dossier</translation>
    </message>
    <message>
        <source>cannot read {}: there is no such file</source>
        <extracomment>ui/document</extracomment>
        <translation>impossible de lire {}&#xa0;: ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>there is no file or preset named &quot;{}&quot;; the nearest preset is &quot;{}&quot;</source>
        <extracomment>ui/document</extracomment>
        <translation>aucun fichier ni exemple ne s’appelle &quot;{}&quot;&#xa0;; l’exemple le plus proche est &quot;{}&quot;</translation>
    </message>
    <message>
        <source>{} is not Unicode text; save it as CSV in UTF-8</source>
        <extracomment>ui/document</extracomment>
        <translation>{} n’est pas du texte Unicode&#xa0;; enregistrez-le en CSV UTF-8</translation>
    </message>
    <message>
        <source>*The reveal brings more notes.*</source>
        <extracomment>ui/document</extracomment>
        <translation>*D’autres notes viendront une fois les valeurs révélées.*</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <extracomment>ui/editor</extracomment>
        <translation>Restit. aux parois</translation>
    </message>
    <message>
        <source>[view] %1 has %2, which is unknown here and is left out; the nearest known name is &quot;%3&quot;.</source>
        <extracomment>ui/editor</extracomment>
        <translation>[view] %1 contient %2, inconnu ici et ignoré&#xa0;; le nom le plus proche est &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>[view] plots has more than %1, and the rest are left out.</source>
        <extracomment>ui/editor</extracomment>
        <translation>[view] plots en a plus de %1, et le reste est ignoré.</translation>
    </message>
    <message>
        <source>A spreadsheet opens only the first 1,048,576 rows. For one, export a range.</source>
        <extracomment>ui/export</extracomment>
        <translation>Un tableur n’ouvre que les 1&#x202f;048&#x202f;576 premières lignes. Pour lui, exportez une plage.</translation>
    </message>
    <message>
        <source>Export Collisions</source>
        <extracomment>ui/export</extracomment>
        <translation>Exporter les chocs</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>ui/export</extracomment>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Up to the furthest time &amp;played, %1 s</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Jusqu’au temps le plus loin joué, %1 s</translation>
    </message>
    <message>
        <source>&amp;Up to</source>
        <extracomment>ui/export</extracomment>
        <translation>J&amp;usqu’à</translation>
    </message>
    <message>
        <source>&amp;All collisions</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Tous les chocs</translation>
    </message>
    <message>
        <source>&amp;From number</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Du numéro</translation>
    </message>
    <message>
        <source>&amp;to number</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;au numéro</translation>
    </message>
    <message>
        <source>the last number is before the first.</source>
        <extracomment>ui/export</extracomment>
        <translation>le dernier numéro précède le premier.</translation>
    </message>
    <message>
        <source>the run collapses, so its collisions are endless; choose a range.</source>
        <extracomment>ui/export</extracomment>
        <translation>la simulation s’effondre et ses chocs sont sans fin&#xa0;; choisissez une plage.</translation>
    </message>
    <message>
        <source>choose a smaller range.</source>
        <extracomment>ui/export</extracomment>
        <translation>choisissez une plage plus petite.</translation>
    </message>
    <message>
        <source>Rows: %1. </source>
        <extracomment>ui/export</extracomment>
        <translation>Lignes&#xa0;: %1. </translation>
    </message>
    <message>
        <source>&amp;Semicolons between cells, and decimal commas</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Points-virgules entre les cellules et virgules décimales</translation>
    </message>
    <message>
        <source>All %1 rows were written. </source>
        <extracomment>ui/export</extracomment>
        <translation>Les %1 lignes ont été écrites. </translation>
    </message>
    <message>
        <source>there is no run to export, or no memory for it</source>
        <extracomment>ui/export</extracomment>
        <translation>il n’y a pas de simulation à exporter, ou pas de mémoire pour elle</translation>
    </message>
    <message>
        <source>The picture could not be drawn.</source>
        <extracomment>ui/export</extracomment>
        <translation>L’image n’a pas pu être dessinée.</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: a picture&apos;s name must end in .png, .svg or .pdf</source>
        <extracomment>ui/export</extracomment>
        <translation>&quot;{}&quot;&#xa0;: le nom d’une image doit finir par .png, .svg ou .pdf</translation>
    </message>
    <message>
        <source>A picture must be at least one pixel wide and high.</source>
        <extracomment>ui/export</extracomment>
        <translation>Une image doit avoir au moins un pixel de large et de haut.</translation>
    </message>
    <message>
        <source>{:.0f} × {:.0f} pixels is too large: the limit is {} million pixels, and {} on a side.</source>
        <extracomment>ui/export</extracomment>
        <translation>{:.0f} × {:.0f} pixels, c’est trop&#xa0;: la limite est de {} millions de pixels, et de {} par côté.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <extracomment>ui/export</extracomment>
        <translation>Il n’y a pas assez de mémoire pour l’image.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <extracomment>ui/export</extracomment>
        <translation>L’image n’a pas pu être encodée en PNG.</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <extracomment>ui/export</extracomment>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>PNG image</source>
        <extracomment>ui/export</extracomment>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <extracomment>ui/export</extracomment>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <extracomment>ui/export</extracomment>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>White</source>
        <extracomment>ui/export</extracomment>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/export</extracomment>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>ui/export</extracomment>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Résolution</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <extracomment>ui/export</extracomment>
        <translation>F&amp;ond</translation>
    </message>
    <message>
        <source>%1 × %2 cm on paper</source>
        <extracomment>ui/export</extracomment>
        <translation>%1 × %2 cm sur papier</translation>
    </message>
    <message>
        <source>, in %1 × %2 dots</source>
        <extracomment>ui/export</extracomment>
        <translation>, en %1 × %2 points</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <extracomment>ui/export</extracomment>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Choose &amp;Another Name</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Choisir un autre nom</translation>
    </message>
    <message>
        <source>Export Data</source>
        <extracomment>ui/export</extracomment>
        <translation>Exporter les données</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas (*.csv)</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV à points-virgules et virgules décimales (*.csv)</translation>
    </message>
    <message>
        <source>Export Trajectories</source>
        <extracomment>ui/export</extracomment>
        <translation>Exporter les trajectoires</translation>
    </message>
    <message>
        <source>&amp;Every</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Toutes les</translation>
    </message>
    <message>
        <source>CSV</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV à points-virgules et virgules décimales</translation>
    </message>
    <message>
        <source>Extended XYZ, for ASE and OVITO</source>
        <extracomment>ui/export</extracomment>
        <translation>XYZ étendu, pour ASE et OVITO</translation>
    </message>
    <message>
        <source>Frames: %1, each with a row for every ball. A ball that crosses a wrapped edge goes on beyond the box.</source>
        <extracomment>ui/export</extracomment>
        <translation>Images&#xa0;: %1, chacune avec une ligne par bille. Une bille qui franchit un bord périodique continue hors de la boîte.</translation>
    </message>
    <message>
        <source>number </source>
        <extracomment>ui/forms</extracomment>
        <translation>numéro </translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>ui/forms</extracomment>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>What it is from that time on.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Sa valeur à partir de cet instant.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>ui/forms</extracomment>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <extracomment>ui/forms</extracomment>
        <translation>Choisir une couleur</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>ui/forms</extracomment>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>ui/forms</extracomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>ui/forms</extracomment>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>ui/forms</extracomment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <extracomment>ui/forms</extracomment>
        <translation>Bleu ciel</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>ui/forms</extracomment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>ui/forms</extracomment>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Black</source>
        <extracomment>ui/forms</extracomment>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Other…</source>
        <extracomment>ui/forms</extracomment>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>base </source>
        <extracomment>ui/forms</extracomment>
        <translation>base </translation>
    </message>
    <message>
        <source>Number base</source>
        <extracomment>ui/forms</extracomment>
        <translation>Base de numération</translation>
    </message>
    <message>
        <source>Any two quantities</source>
        <extracomment>ui/forms</extracomment>
        <translation>Deux grandeurs au choix</translation>
    </message>
    <message>
        <source>It opens with the plots and overlays that are showing when you save. Now: %1.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Elle s’ouvre avec les graphiques et les calques affichés à l’enregistrement. À présent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>ui/forms</extracomment>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Prepare a Lesson</source>
        <extracomment>ui/forms</extracomment>
        <translation>Préparer une leçon</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>ui/forms</extracomment>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>In the panel</source>
        <extracomment>ui/forms</extracomment>
        <translation>Dans le panneau</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>A paragraph that mentions a hidden value waits for the reveal, so the answer can go in a paragraph of its own.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Un paragraphe qui cite une valeur cachée attend qu’elle soit révélée&#xa0;: la réponse peut donc avoir son propre paragraphe.</translation>
    </message>
    <message>
        <source>It lists the first %1 objects of each kind. For another, select it in the pane first.</source>
        <extracomment>ui/forms</extracomment>
        <translation>La liste donne les %1 premiers objets de chaque type. Pour un autre, sélectionnez-le d’abord dans la vue.</translation>
    </message>
    <message>
        <source>That the count spells π</source>
        <extracomment>ui/forms</extracomment>
        <translation>Que le compte donne π</translation>
    </message>
    <message>
        <source>%1, of every one</source>
        <extracomment>ui/forms</extracomment>
        <translation>%1, pour tous</translation>
    </message>
    <message>
        <source>Plot: %1</source>
        <extracomment>ui/forms</extracomment>
        <translation>Graphique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name in a file: %1</source>
        <extracomment>ui/forms</extracomment>
        <translation>Nom dans un fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>It %1.</source>
        <extracomment>ui/forms</extracomment>
        <translation>La valeur %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>ui/forms</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>ui/forms</extracomment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Stops</source>
        <extracomment>ui/forms</extracomment>
        <translation>S’arrête</translation>
    </message>
    <message>
        <source>Instead</source>
        <extracomment>ui/forms</extracomment>
        <translation>À la place</translation>
    </message>
    <message>
        <source>Its own</source>
        <extracomment>ui/forms</extracomment>
        <translation>Propre</translation>
    </message>
    <message>
        <source>The whole box</source>
        <extracomment>ui/forms</extracomment>
        <translation>Toute la boîte</translation>
    </message>
    <message>
        <source>Hidden until it is revealed.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Caché jusqu’à sa révélation.</translation>
    </message>
    <message>
        <source>A&amp;dd</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>&amp;Use in this scene</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;Utiliser dans cette scène</translation>
    </message>
    <message>
        <source>Scene Settings</source>
        <extracomment>ui/forms</extracomment>
        <translation>Réglages de la scène</translation>
    </message>
    <message>
        <source>Resets every page. The title, the notes and the lesson stay.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Réinitialise toutes les pages. Le titre, les notes et la leçon restent.</translation>
    </message>
    <message>
        <source>Change Scene Settings</source>
        <extracomment>ui/forms</extracomment>
        <translation>Modifier les réglages de la scène</translation>
    </message>
    <message>
        <source>Digits of π</source>
        <extracomment>ui/forms</extracomment>
        <translation>Chiffres de π</translation>
    </message>
    <message>
        <source>Sets the big mass so that the count has this many digits of π, written in this base.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Règle la grande masse pour que le compte ait autant de chiffres de π, écrits dans cette base.</translation>
    </message>
    <message>
        <source>Change Digits of π</source>
        <extracomment>ui/forms</extracomment>
        <translation>Modifier les chiffres de π</translation>
    </message>
    <message>
        <source>Change %1</source>
        <extracomment>ui/forms</extracomment>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Thermal</source>
        <extracomment>ui/forms</extracomment>
        <translation>Thermique</translation>
    </message>
    <message>
        <source>Exact</source>
        <extracomment>ui/forms</extracomment>
        <translation>Exacte</translation>
    </message>
    <message>
        <source>Cool</source>
        <extracomment>ui/forms</extracomment>
        <translation>Refroidir</translation>
    </message>
    <message>
        <source>Heat</source>
        <extracomment>ui/forms</extracomment>
        <translation>Chauffer</translation>
    </message>
    <message>
        <source>Carom Help</source>
        <extracomment>ui/help</extracomment>
        <translation>Aide de Carom</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>ui/help</extracomment>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>The manual is in English, and names the menus in English.</source>
        <extracomment>ui/help</extracomment>
        <translation>Le manuel est en anglais et nomme les menus en anglais.</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <extracomment>ui/help</extracomment>
        <translation>Aucune page ne contient ces mots.</translation>
    </message>
    <message>
        <source>About Carom</source>
        <extracomment>ui/help</extracomment>
        <translation>À propos de Carom</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Carom %1&lt;/h3&gt;&lt;p&gt;A desktop lab for collisions.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3. It comes with no warranty.&lt;/p&gt;&lt;p&gt;Built with Qt %2, GMP, FLINT, oneTBB, Highway, toml++ and fmt.&lt;/p&gt;</source>
        <extracomment>ui/help</extracomment>
        <translation>&lt;h3&gt;Carom %1&lt;/h3&gt;&lt;p&gt;Un laboratoire de chocs sur ordinateur.&lt;/p&gt;&lt;p&gt;Logiciel libre sous licence publique générale GNU, version 3. Fourni sans garantie.&lt;/p&gt;&lt;p&gt;Réalisé avec Qt %2, GMP, FLINT, oneTBB, Highway, toml++ et fmt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>image</source>
        <extracomment>ui/help</extracomment>
        <translation>image</translation>
    </message>
    <message>
        <source>

*The rest is too long to show here.*</source>
        <extracomment>ui/help</extracomment>
        <translation>

*La suite est trop longue pour être affichée ici.*</translation>
    </message>
    <message>
        <source>%1° of radius %2 m</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1° de rayon %2 m</translation>
    </message>
    <message>
        <source>Draw an Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Tracer un arc</translation>
    </message>
    <message>
        <source>Move an Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Déplacer un arc</translation>
    </message>
    <message>
        <source>Remove an Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Retirer un arc</translation>
    </message>
    <message>
        <source>Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Drag along the curve, or right round.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Glissez le long de la courbe, ou tout autour.</translation>
    </message>
    <message>
        <source>Place a Peg</source>
        <extracomment>ui/objects</extracomment>
        <translation>Placer un clou</translation>
    </message>
    <message>
        <source>Add Balls</source>
        <extracomment>ui/objects</extracomment>
        <translation>Ajouter des billes</translation>
    </message>
    <message>
        <source>Move a Peg</source>
        <extracomment>ui/objects</extracomment>
        <translation>Déplacer un clou</translation>
    </message>
    <message>
        <source>Move a Ball</source>
        <extracomment>ui/objects</extracomment>
        <translation>Déplacer une bille</translation>
    </message>
    <message>
        <source>Set a Velocity</source>
        <extracomment>ui/objects</extracomment>
        <translation>Régler une vitesse</translation>
    </message>
    <message>
        <source>Fill a Region</source>
        <extracomment>ui/objects</extracomment>
        <translation>Remplir une zone</translation>
    </message>
    <message>
        <source>Remove a Ball</source>
        <extracomment>ui/objects</extracomment>
        <translation>Retirer une bille</translation>
    </message>
    <message>
        <source>Click to add, hold to pour.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Cliquez pour ajouter, maintenez pour verser.</translation>
    </message>
    <message>
        <source>Set Velocity</source>
        <extracomment>ui/objects</extracomment>
        <translation>Régler la vitesse</translation>
    </message>
    <message>
        <source>Drag from a ball, or by its arrow&apos;s tip.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Glissez depuis une bille ou la pointe de sa flèche.</translation>
    </message>
    <message>
        <source>Peg</source>
        <extracomment>ui/objects</extracomment>
        <translation>Clou</translation>
    </message>
    <message>
        <source>Click to place a peg.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Cliquez pour placer un clou.</translation>
    </message>
    <message>
        <source>Fill</source>
        <extracomment>ui/objects</extracomment>
        <translation>Remplissage</translation>
    </message>
    <message>
        <source>Drag over the region.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Glissez sur la zone.</translation>
    </message>
    <message>
        <source>%1 out of view</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1 hors de vue</translation>
    </message>
    <message>
        <source>Rod</source>
        <extracomment>ui/objects</extracomment>
        <translation>Tige</translation>
    </message>
    <message>
        <source>Spring</source>
        <extracomment>ui/objects</extracomment>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>ui/objects</extracomment>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Move an Anchor</source>
        <extracomment>ui/objects</extracomment>
        <translation>Déplacer un ancrage</translation>
    </message>
    <message>
        <source>A link goes from a ball to a point or to another ball.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Une liaison va d’une bille à un point ou à une autre bille.</translation>
    </message>
    <message>
        <source>Draw a %1</source>
        <extracomment>ui/objects</extracomment>
        <translation>Tracer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove a Link</source>
        <extracomment>ui/objects</extracomment>
        <translation>Retirer une liaison</translation>
    </message>
    <message>
        <source>Link</source>
        <extracomment>ui/objects</extracomment>
        <translation>Liaison</translation>
    </message>
    <message>
        <source>Draw a String, Rod or Spring</source>
        <extracomment>ui/objects</extracomment>
        <translation>Tracer un fil, une tige ou un ressort</translation>
    </message>
    <message>
        <source>Drag from a ball to a point or a ball.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Glissez d’une bille à un point ou une bille.</translation>
    </message>
    <message>
        <source>Tension ? N</source>
        <extracomment>ui/objects</extracomment>
        <translation>Tension ? N</translation>
    </message>
    <message>
        <source>Tension %1 N</source>
        <extracomment>ui/objects</extracomment>
        <translation>Tension %1 N</translation>
    </message>
    <message>
        <source>, pushing</source>
        <extracomment>ui/objects</extracomment>
        <translation>, en poussée</translation>
    </message>
    <message>
        <source>, slack</source>
        <extracomment>ui/objects</extracomment>
        <translation>, détendu</translation>
    </message>
    <message>
        <source>there is no room for the linked balls</source>
        <extracomment>ui/objects</extracomment>
        <translation>il n’y a pas de place pour les billes liées</translation>
    </message>
    <message>
        <source>the clipboard holds a link without its ball</source>
        <extracomment>ui/objects</extracomment>
        <translation>le presse-papiers contient une liaison sans sa bille</translation>
    </message>
    <message>
        <source>Move a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Déplacer un piston</translation>
    </message>
    <message>
        <source>Push a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Pousser un piston</translation>
    </message>
    <message>
        <source>Add a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Ajouter un piston</translation>
    </message>
    <message>
        <source>Remove a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Retirer un piston</translation>
    </message>
    <message>
        <source>Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Piston</translation>
    </message>
    <message>
        <source>Click, or drag sideways for a level one.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Cliquez, ou glissez de côté pour l’horizontale.</translation>
    </message>
    <message>
        <source>%1: free</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1&#xa0;: libre</translation>
    </message>
    <message>
        <source>%1: driven</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1&#xa0;: entraîné</translation>
    </message>
    <message>
        <source>the clipboard holds no ball, wall or arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>le presse-papiers ne contient ni bille, ni paroi, ni arc</translation>
    </message>
    <message>
        <source>the clipboard holds a fill or more than 100 objects; open it as a file</source>
        <extracomment>ui/objects</extracomment>
        <translation>le presse-papiers contient un remplissage ou plus de 100 objets&#xa0;; ouvrez-le comme fichier</translation>
    </message>
    <message>
        <source>A copy would give a hidden value away.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Une copie trahirait une valeur cachée.</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>ui/objects</extracomment>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1</source>
        <extracomment>ui/objects</extracomment>
        <translation>Rien n’a été collé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Spin, material and temperature</source>
        <extracomment>ui/objects</extracomment>
        <translation>Rotation, matériau et température</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/objects</extracomment>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>ui/objects</extracomment>
        <translation>Désélectionner</translation>
    </message>
    <message>
        <source>To push the gas, choose Make It a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Pour pousser le gaz, choisissez «&#xa0;En faire un piston&#xa0;»</translation>
    </message>
    <message>
        <source>Move a Wall</source>
        <extracomment>ui/objects</extracomment>
        <translation>Déplacer une paroi</translation>
    </message>
    <message>
        <source>Draw a Wall</source>
        <extracomment>ui/objects</extracomment>
        <translation>Tracer une paroi</translation>
    </message>
    <message>
        <source>Remove a Wall</source>
        <extracomment>ui/objects</extracomment>
        <translation>Retirer une paroi</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Glissez d’une extrémité à l’autre.</translation>
    </message>
    <message>
        <source>Make It a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>En faire un piston</translation>
    </message>
    <message>
        <source>The first end stays.</source>
        <extracomment>ui/objects</extracomment>
        <translation>La première extrémité reste en place.</translation>
    </message>
    <message>
        <source>Anticlockwise from +x, about the first end.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Sens antihoraire depuis +x, autour de la première extrémité.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <extracomment>ui/pane</extracomment>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <extracomment>ui/pane</extracomment>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Fit the View</source>
        <extracomment>ui/pane</extracomment>
        <translation>Ajuster la vue</translation>
    </message>
    <message>
        <source>collision</source>
        <comment>under the count 1</comment>
        <extracomment>ui/pane</extracomment>
        <translation>choc</translation>
    </message>
    <message>
        <source>collisions</source>
        <comment>under the count</comment>
        <extracomment>ui/pane</extracomment>
        <translation>chocs</translation>
    </message>
    <message>
        <source>The experiment</source>
        <extracomment>ui/pane</extracomment>
        <translation>L’expérience</translation>
    </message>
    <message>
        <source>Press 0 to fit the view</source>
        <extracomment>ui/pane</extracomment>
        <translation>Appuyez sur 0 pour ajuster la vue</translation>
    </message>
    <message>
        <source>No marks among more than %1 balls</source>
        <extracomment>ui/pane</extracomment>
        <translation>Pas de repères au-delà de %1 billes</translation>
    </message>
    <message>
        <source>Marks end at %1 s</source>
        <extracomment>ui/pane</extracomment>
        <translation>Les repères s’arrêtent à %1 s</translation>
    </message>
    <message>
        <source>The ball&apos;s path cannot be found: %1</source>
        <extracomment>ui/pane</extracomment>
        <translation>La trajectoire de la bille est introuvable&#xa0;: %1</translation>
    </message>
    <message>
        <source>Logarithmic &amp;%1</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;%1 logarithmique</translation>
    </message>
    <message>
        <source>%1 from</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 de</translation>
    </message>
    <message>
        <source>%1 to</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 à</translation>
    </message>
    <message>
        <source>Axes and Title</source>
        <extracomment>ui/plots</extracomment>
        <translation>Axes et titre</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>&amp;One scale for both axes</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Même échelle sur les deux axes</translation>
    </message>
    <message>
        <source>%1 balls</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 billes</translation>
    </message>
    <message>
        <source>All balls</source>
        <extracomment>ui/plots</extracomment>
        <translation>Toutes les billes</translation>
    </message>
    <message>
        <source>Followed ball</source>
        <extracomment>ui/plots</extracomment>
        <translation>Bille suivie</translation>
    </message>
    <message>
        <source>No ball moves relative to another</source>
        <extracomment>ui/plots</extracomment>
        <translation>Aucune bille ne bouge par rapport à une autre</translation>
    </message>
    <message>
        <source>No ball is moving</source>
        <extracomment>ui/plots</extracomment>
        <translation>Aucune bille ne bouge</translation>
    </message>
    <message>
        <source>Measured</source>
        <extracomment>ui/plots</extracomment>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>Maxwell–Boltzmann</source>
        <extracomment>ui/plots</extracomment>
        <translation>Maxwell–Boltzmann</translation>
    </message>
    <message>
        <source>Too dense to draw</source>
        <extracomment>ui/plots</extracomment>
        <translation>Trop dense pour être tracé</translation>
    </message>
    <message>
        <source>Big: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Grand&#xa0;: %1</translation>
    </message>
    <message>
        <source>Small: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Petit&#xa0;: %1</translation>
    </message>
    <message>
        <source>End zone</source>
        <extracomment>ui/plots</extracomment>
        <translation>Zone finale</translation>
    </message>
    <message>
        <source>Equal arcs of 2θ</source>
        <extracomment>ui/plots</extracomment>
        <translation>Arcs égaux de 2θ</translation>
    </message>
    <message>
        <source>θ = %1 rad</source>
        <extracomment>ui/plots</extracomment>
        <translation>θ = %1 rad</translation>
    </message>
    <message>
        <source>velocity</source>
        <extracomment>ui/plots</extracomment>
        <translation>vitesse</translation>
    </message>
    <message>
        <source>Big: √m·x</source>
        <extracomment>ui/plots</extracomment>
        <translation>Grand&#xa0;: √m·x</translation>
    </message>
    <message>
        <source>Small: √m·x</source>
        <extracomment>ui/plots</extracomment>
        <translation>Petit&#xa0;: √m·x</translation>
    </message>
    <message>
        <source> (drawn stretched)</source>
        <extracomment>ui/plots</extracomment>
        <translation> (tracé étiré)</translation>
    </message>
    <message>
        <source>Blocks touch</source>
        <extracomment>ui/plots</extracomment>
        <translation>Blocs en contact</translation>
    </message>
    <message>
        <source>Along the wall&apos;s mirror</source>
        <extracomment>ui/plots</extracomment>
        <translation>Le long du miroir de la paroi</translation>
    </message>
    <message>
        <source>Across it</source>
        <extracomment>ui/plots</extracomment>
        <translation>En travers</translation>
    </message>
    <message>
        <source>Mirrors crossed</source>
        <extracomment>ui/plots</extracomment>
        <translation>Miroirs traversés</translation>
    </message>
    <message>
        <source>Other mirrors</source>
        <extracomment>ui/plots</extracomment>
        <translation>Autres miroirs</translation>
    </message>
    <message>
        <source>Not all are drawn</source>
        <extracomment>ui/plots</extracomment>
        <translation>Tous ne sont pas tracés</translation>
    </message>
    <message>
        <source>Energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Sum of all</source>
        <extracomment>ui/plots</extracomment>
        <translation>Somme</translation>
    </message>
    <message>
        <source>the limits of {} are {} and {}, but the first must be clearly below the second</source>
        <extracomment>ui/plots</extracomment>
        <translation>les bornes de {} sont {} et {}, mais la première doit être nettement sous la seconde</translation>
    </message>
    <message>
        <source>{} is logarithmic, so its limits must be above 0</source>
        <extracomment>ui/plots</extracomment>
        <translation>{} est logarithmique, donc ses bornes doivent dépasser 0</translation>
    </message>
    <message>
        <source>This plot has no logarithmic form</source>
        <extracomment>ui/plots</extracomment>
        <translation>Ce graphique n’a pas de forme logarithmique</translation>
    </message>
    <message>
        <source>Not shown: %1 at or below zero</source>
        <extracomment>ui/plots</extracomment>
        <translation>Non affichés&#xa0;: %1 nuls ou négatifs</translation>
    </message>
    <message>
        <source>So far: %1 J of work %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Jusqu’ici&#xa0;: %1 J de travail %2</translation>
    </message>
    <message>
        <source>Last cycle: %1 J of work %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Dernier cycle&#xa0;: %1 J de travail %2</translation>
    </message>
    <message>
        <source>in</source>
        <extracomment>ui/plots</extracomment>
        <translation>reçu</translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>ui/plots</extracomment>
        <translation>fourni</translation>
    </message>
    <message>
        <source>Last cycle: %1 J out, η = %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Dernier cycle&#xa0;: %1 J fournis, η = %2</translation>
    </message>
    <message>
        <source>There is no piston</source>
        <extracomment>ui/plots</extracomment>
        <translation>Il n’y a pas de piston</translation>
    </message>
    <message>
        <source>Isotherm</source>
        <extracomment>ui/plots</extracomment>
        <translation>Isotherme</translation>
    </message>
    <message>
        <source>Adiabat</source>
        <extracomment>ui/plots</extracomment>
        <translation>Adiabatique</translation>
    </message>
    <message>
        <source>This area holds no gas</source>
        <extracomment>ui/plots</extracomment>
        <translation>Cette aire ne contient pas de gaz</translation>
    </message>
    <message>
        <source>Change of energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Variation d’énergie</translation>
    </message>
    <message>
        <source>Lost otherwise</source>
        <extracomment>ui/plots</extracomment>
        <translation>Autres pertes</translation>
    </message>
    <message>
        <source>%1 = %2 at %3 s</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 = %2 à %3 s</translation>
    </message>
    <message>
        <source>Held %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Gardée %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <extracomment>ui/plots</extracomment>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Since the start</source>
        <extracomment>ui/plots</extracomment>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Over the last %1 s</source>
        <extracomment>ui/plots</extracomment>
        <translation>Sur les dernières %1 s</translation>
    </message>
    <message>
        <source>A&amp;xes and Title…</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Axes et titre…</translation>
    </message>
    <message>
        <source>&amp;Save Plot as Picture…</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Enregistrer le graphique en image…</translation>
    </message>
    <message>
        <source>&amp;Copy Plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Copier le graphique</translation>
    </message>
    <message>
        <source>&amp;Export Plot&apos;s Data…</source>
        <extracomment>ui/plots</extracomment>
        <translation>Exporter les &amp;données du graphique…</translation>
    </message>
    <message>
        <source>&amp;Hold Curves</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Garder les courbes</translation>
    </message>
    <message>
        <source>Keep this run&apos;s curves and paths while others run; up to %1 runs</source>
        <extracomment>ui/plots</extracomment>
        <translation>Garde les courbes et trajectoires de cette simulation pendant les suivantes&#xa0;; jusqu’à %1</translation>
    </message>
    <message>
        <source>C&amp;lear Held Curves</source>
        <extracomment>ui/plots</extracomment>
        <translation>E&amp;ffacer les courbes gardées</translation>
    </message>
    <message>
        <source>&amp;Add Plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>A&amp;jouter un graphique</translation>
    </message>
    <message>
        <source>Show another plot; up to %1 fit side by side</source>
        <extracomment>ui/plots</extracomment>
        <translation>Affiche un autre graphique&#xa0;; jusqu’à %1 côte à côte</translation>
    </message>
    <message>
        <source>&amp;Remove Plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Retirer le graphique</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>ui/plots</extracomment>
        <translation>Barres d’énergie</translation>
    </message>
    <message>
        <source>Potential</source>
        <extracomment>ui/plots</extracomment>
        <translation>Potentielle</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <extracomment>ui/plots</extracomment>
        <translation>Cinétique</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>ui/plots</extracomment>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Translation</source>
        <extracomment>ui/plots</extracomment>
        <translation>Translation</translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>ui/plots</extracomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Lost to friction</source>
        <extracomment>ui/plots</extracomment>
        <translation>Perte&#xa0;: frottement</translation>
    </message>
    <message>
        <source>All lost</source>
        <extracomment>ui/plots</extracomment>
        <translation>Toutes pertes</translation>
    </message>
    <message>
        <source>In springs</source>
        <extracomment>ui/plots</extracomment>
        <translation>Dans les ressorts</translation>
    </message>
    <message>
        <source>Lost in impacts</source>
        <extracomment>ui/plots</extracomment>
        <translation>Perte&#xa0;: chocs</translation>
    </message>
    <message>
        <source>Lost to drag</source>
        <extracomment>ui/plots</extracomment>
        <translation>Perte&#xa0;: traînée</translation>
    </message>
    <message>
        <source>Lost to flocking</source>
        <extracomment>ui/plots</extracomment>
        <translation>Perte&#xa0;: nuée</translation>
    </message>
    <message>
        <source>Lost as heat</source>
        <extracomment>ui/plots</extracomment>
        <translation>Perte&#xa0;: chaleur</translation>
    </message>
    <message>
        <source>Lost as work</source>
        <extracomment>ui/plots</extracomment>
        <translation>Perte&#xa0;: travail</translation>
    </message>
    <message>
        <source>Lost to edits</source>
        <extracomment>ui/plots</extracomment>
        <translation>Perte&#xa0;: retouches</translation>
    </message>
    <message>
        <source>Drag, damping</source>
        <extracomment>ui/plots</extracomment>
        <translation>Traînée, amortiss.</translation>
    </message>
    <message>
        <source>Select a ball that has a string, a rod or a spring</source>
        <extracomment>ui/plots</extracomment>
        <translation>Sélectionnez une bille qui a un fil, une tige ou un ressort</translation>
    </message>
    <message>
        <source>Phase space, scaled</source>
        <extracomment>ui/plots</extracomment>
        <translation>Espace des phases, réduit</translation>
    </message>
    <message>
        <source>Phase space, raw</source>
        <extracomment>ui/plots</extracomment>
        <translation>Espace des phases, brut</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>ui/plots</extracomment>
        <translation>Petit</translation>
    </message>
    <message>
        <source>Big</source>
        <extracomment>ui/plots</extracomment>
        <translation>Grand</translation>
    </message>
    <message>
        <source>Wedge of positions</source>
        <extracomment>ui/plots</extracomment>
        <translation>Coin des positions</translation>
    </message>
    <message>
        <source>Wedge, unfolded</source>
        <extracomment>ui/plots</extracomment>
        <translation>Coin, déplié</translation>
    </message>
    <message>
        <source>Phase space</source>
        <extracomment>ui/plots</extracomment>
        <translation>Espace des phases</translation>
    </message>
    <message>
        <source>Ball&apos;s position</source>
        <extracomment>ui/plots</extracomment>
        <translation>Position de la bille</translation>
    </message>
    <message>
        <source>Ball&apos;s velocity</source>
        <extracomment>ui/plots</extracomment>
        <translation>Vitesse de la bille</translation>
    </message>
    <message>
        <source>Pressure against area</source>
        <extracomment>ui/plots</extracomment>
        <translation>Pression selon l’aire</translation>
    </message>
    <message>
        <source>Heat, work and energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Chaleur, travail et énergie</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 selon %2</translation>
    </message>
    <message>
        <source>Hidden until the reveal</source>
        <extracomment>ui/plots</extracomment>
        <translation>Caché jusqu’à la révélation</translation>
    </message>
    <message>
        <source>What to plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>Quoi tracer</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <extracomment>ui/plots</extracomment>
        <translation>Axe vertical</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <extracomment>ui/plots</extracomment>
        <translation>Axe horizontal</translation>
    </message>
    <message>
        <source>Save, copy or hold this plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>Enregistrer, copier ou garder ce graphique</translation>
    </message>
    <message>
        <source>against</source>
        <extracomment>ui/plots</extracomment>
        <translation>selon</translation>
    </message>
    <message>
        <source>This run</source>
        <extracomment>ui/plots</extracomment>
        <translation>Cette simulation</translation>
    </message>
    <message>
        <source>Name in a file or a command: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Nom dans un fichier ou une commande&#xa0;: %1</translation>
    </message>
    <message>
        <source>Column in a file: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Colonne dans un fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reset &amp;Zoom</source>
        <extracomment>ui/plots</extracomment>
        <translation>Réinitialiser le &amp;zoom</translation>
    </message>
    <message>
        <source>Magnify</source>
        <extracomment>ui/plots</extracomment>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Show the rounding in the last digits, which is no loss of energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Montre les arrondis des derniers chiffres, qui ne sont pas une perte d’énergie</translation>
    </message>
    <message>
        <source>Plot of %1 against %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Graphique&#xa0;: %1 selon %2</translation>
    </message>
    <message>
        <source>Collision %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Choc %1</translation>
    </message>
    <message>
        <source>Just after collision %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Juste après le choc %1</translation>
    </message>
    <message>
        <source>Just before collision %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Juste avant le choc %1</translation>
    </message>
    <message>
        <source>Peak</source>
        <extracomment>ui/plots</extracomment>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Trough</source>
        <extracomment>ui/plots</extracomment>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>No drift at all</source>
        <extracomment>ui/plots</extracomment>
        <translation>Aucune dérive</translation>
    </message>
    <message>
        <source>Flat: at rounding level, %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Plat&#xa0;: simples arrondis, %1</translation>
    </message>
    <message>
        <source>Magnified: at rounding level</source>
        <extracomment>ui/plots</extracomment>
        <translation>Agrandi&#xa0;: simples arrondis</translation>
    </message>
    <message>
        <source>a frame could not be encoded</source>
        <extracomment>ui/record</extracomment>
        <translation>une image n’a pas pu être encodée</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>ui/record</extracomment>
        <translation>Filmer</translation>
    </message>
    <message>
        <source>Plays the run again from its start, with what you did on the way, and draws every frame.</source>
        <extracomment>ui/record</extracomment>
        <translation>Rejoue la simulation depuis le début, avec vos interventions, et dessine chaque image.</translation>
    </message>
    <message>
        <source>Install ffmpeg for MP4 and GIF.</source>
        <extracomment>ui/record</extracomment>
        <translation>Installez ffmpeg pour le MP4 et le GIF.</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <extracomment>ui/record</extracomment>
        <translation>Vidéo MP4</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <extracomment>ui/record</extracomment>
        <translation>GIF animé</translation>
    </message>
    <message>
        <source>Numbered PNGs in a folder</source>
        <extracomment>ui/record</extracomment>
        <translation>PNG numérotés dans un dossier</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Taille</translation>
    </message>
    <message>
        <source>Frames a &amp;second</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Images par seconde</translation>
    </message>
    <message>
        <source>To the &amp;last collision</source>
        <extracomment>ui/record</extracomment>
        <translation>Jusqu’au &amp;dernier choc</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Jusqu’à</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>Slow down where &amp;collisions crowd</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Ralentir là où les chocs se pressent</translation>
    </message>
    <message>
        <source>&amp;Dark background</source>
        <extracomment>ui/record</extracomment>
        <translation>Fond &amp;sombre</translation>
    </message>
    <message>
        <source>Pl&amp;ots</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Graphiques</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <extracomment>ui/record</extracomment>
        <translation>Fi&amp;lmer…</translation>
    </message>
    <message>
        <source>A GIF has at most %1 frames a second.</source>
        <extracomment>ui/record</extracomment>
        <translation>Un GIF a au plus %1 images par seconde.</translation>
    </message>
    <message>
        <source>Record To</source>
        <extracomment>ui/record</extracomment>
        <translation>Enregistrer le film sous</translation>
    </message>
    <message>
        <source>Recording</source>
        <extracomment>ui/record</extracomment>
        <translation>Film en cours</translation>
    </message>
    <message>
        <source>the recording would pass the limit of {} frames: end it earlier, or raise the speed</source>
        <extracomment>ui/record</extracomment>
        <translation>le film dépasserait la limite de {} images&#xa0;: finissez-le plus tôt ou augmentez la vitesse</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: a recording&apos;s name must end in .mp4, .gif or .png</source>
        <extracomment>ui/record</extracomment>
        <translation>&quot;{}&quot;&#xa0;: le nom d’un film doit finir par .mp4, .gif ou .png</translation>
    </message>
    <message>
        <source>a recording&apos;s sides must be from {} to {} pixels, not {}</source>
        <extracomment>ui/record</extracomment>
        <translation>les côtés d’un film doivent mesurer de {} à {} pixels, pas {}</translation>
    </message>
    <message>
        <source>a .{} recording must have from 1 to {} frames a second, not {}</source>
        <extracomment>ui/record</extracomment>
        <translation>un film .{} doit avoir de 1 à {} images par seconde, pas {}</translation>
    </message>
    <message>
        <source>a recording&apos;s speed must be above 0, not {}</source>
        <extracomment>ui/record</extracomment>
        <translation>la vitesse d’un film doit dépasser 0, et non valoir {}</translation>
    </message>
    <message>
        <source>a recording cannot end before time 0</source>
        <extracomment>ui/record</extracomment>
        <translation>un film ne peut pas finir avant le temps 0</translation>
    </message>
    <message>
        <source>They are numbered PNGs, as ffmpeg is not installed.</source>
        <extracomment>ui/record</extracomment>
        <translation>Ce sont des PNG numérotés, car ffmpeg n’est pas installé.</translation>
    </message>
    <message>
        <source>They are %1x%2, as an MP4&apos;s sides must be even.</source>
        <extracomment>ui/record</extracomment>
        <translation>Elles font %1x%2, car les côtés d’un MP4 doivent être pairs.</translation>
    </message>
    <message>
        <source>This ffmpeg cannot encode H.264, so browsers may not play the video.</source>
        <extracomment>ui/record</extracomment>
        <translation>Ce ffmpeg n’encode pas le H.264&#xa0;: les navigateurs ne liront peut-être pas la vidéo.</translation>
    </message>
    <message>
        <source>1 frame</source>
        <extracomment>ui/record</extracomment>
        <translation>1 image</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <extracomment>ui/record</extracomment>
        <translation>%1 images</translation>
    </message>
    <message>
        <source>Recorded %1 in %2</source>
        <extracomment>ui/record</extracomment>
        <translation>Film de %1 enregistré dans %2</translation>
    </message>
    <message>
        <source>there is not enough memory for a frame</source>
        <extracomment>ui/record</extracomment>
        <translation>il n’y a pas assez de mémoire pour une image</translation>
    </message>
    <message>
        <source>the temporary folder cannot be used: %1</source>
        <extracomment>ui/record</extracomment>
        <translation>le dossier temporaire est inutilisable&#xa0;: %1</translation>
    </message>
    <message>
        <source>ffmpeg did not start: %1</source>
        <extracomment>ui/record</extracomment>
        <translation>ffmpeg n’a pas démarré&#xa0;: %1</translation>
    </message>
    <message>
        <source>ffmpeg failed. %1</source>
        <extracomment>ui/record</extracomment>
        <translation>ffmpeg a échoué. %1</translation>
    </message>
    <message>
        <source>%1 step %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1 pas %2</translation>
    </message>
    <message>
        <source>Largest energy drift so far</source>
        <extracomment>ui/studies</extracomment>
        <translation>Dérive d’énergie maximale</translation>
    </message>
    <message>
        <source>No drift at all: %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Aucune dérive&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Logarithmic</source>
        <extracomment>ui/studies</extracomment>
        <translation>L&amp;ogarithmique</translation>
    </message>
    <message>
        <source>Compare Engines</source>
        <extracomment>ui/studies</extracomment>
        <translation>Comparer les moteurs</translation>
    </message>
    <message>
        <source>The open scene goes from its start through every engine. Errors are measured against the most accurate one; for blocks, its count is proved.

Energy drift is the numerical error alone: what collisions and drag really take is left out.</source>
        <extracomment>ui/studies</extracomment>
        <translation>La scène ouverte passe par chaque moteur depuis son début. Les erreurs sont mesurées par rapport au plus précis&#xa0;; pour les blocs, son compte est prouvé.

La dérive d’énergie est la seule erreur numérique&#xa0;: ce que prennent vraiment les chocs et la traînée n’y entre pas.</translation>
    </message>
    <message>
        <source>Energy drift against time</source>
        <extracomment>ui/studies</extracomment>
        <translation>Dérive d’énergie selon le temps</translation>
    </message>
    <message>
        <source>Energy drift against collisions</source>
        <extracomment>ui/studies</extracomment>
        <translation>Dérive d’énergie selon les chocs</translation>
    </message>
    <message>
        <source>Untitled scene</source>
        <extracomment>ui/studies</extracomment>
        <translation>Scène sans titre</translation>
    </message>
    <message>
        <source>%1 of %2 engines done.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Moteurs terminés&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Export &amp;Averages…</source>
        <extracomment>ui/studies</extracomment>
        <translation>Exporter les &amp;moyennes…</translation>
    </message>
    <message>
        <source>Measure</source>
        <extracomment>ui/studies</extracomment>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>The open scene runs from its start, with the changes that you made on the way. The table gives each average with one standard error.</source>
        <extracomment>ui/studies</extracomment>
        <translation>La scène ouverte est rejouée depuis son début, avec vos interventions. Le tableau donne chaque moyenne avec une erreur type.</translation>
    </message>
    <message>
        <source>Name in a command: %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Nom dans une commande&#xa0;: %1</translation>
    </message>
    <message>
        <source>What to measure</source>
        <extracomment>ui/studies</extracomment>
        <translation>Quoi mesurer</translation>
    </message>
    <message>
        <source>measurements are of balls, and the open scene is of blocks.</source>
        <extracomment>ui/studies</extracomment>
        <translation>les mesures portent sur des billes, et la scène ouverte a des blocs.</translation>
    </message>
    <message>
        <source>Ran for %1 s.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Durée simulée&#xa0;: %1 s.</translation>
    </message>
    <message>
        <source>The measurement appears here once it has run.</source>
        <extracomment>ui/studies</extracomment>
        <translation>La mesure apparaîtra ici une fois faite.</translation>
    </message>
    <message>
        <source>Quantity</source>
        <extracomment>ui/studies</extracomment>
        <translation>Grandeur</translation>
    </message>
    <message>
        <source>Standard error</source>
        <extracomment>ui/studies</extracomment>
        <translation>Erreur type</translation>
    </message>
    <message>
        <source>Theory</source>
        <extracomment>ui/studies</extracomment>
        <translation>Théorie</translation>
    </message>
    <message>
        <source>Stop at collision</source>
        <extracomment>ui/studies</extracomment>
        <translation>Arrêt au choc</translation>
    </message>
    <message>
        <source>Stop just after this collision, if it comes first</source>
        <extracomment>ui/studies</extracomment>
        <translation>S’arrête juste après ce choc, s’il vient avant</translation>
    </message>
    <message>
        <source>Follow ball</source>
        <extracomment>ui/studies</extracomment>
        <translation>Suivre la bille</translation>
    </message>
    <message>
        <source>Whose place, velocity and highest point are reported. Otherwise the first ball that is no peg</source>
        <extracomment>ui/studies</extracomment>
        <translation>Dont on donne la position, la vitesse et le point le plus haut. Sinon, la première bille qui n’est pas un clou</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <extracomment>ui/studies</extracomment>
        <translation>Mise en régime</translation>
    </message>
    <message>
        <source>Averages and tables leave out this much of the start</source>
        <extracomment>ui/studies</extracomment>
        <translation>Les moyennes et les tableaux écartent cette durée au début</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>ui/studies</extracomment>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>How far back a recent average reaches, and the longest lag of the mean squared displacement. Otherwise a share of the run</source>
        <extracomment>ui/studies</extracomment>
        <translation>Jusqu’où remonte une moyenne récente, et le plus long décalage du déplacement quadratique moyen. Sinon, une part de la simulation</translation>
    </message>
    <message>
        <source>Count against mass ratio</source>
        <extracomment>ui/studies</extracomment>
        <translation>Chocs selon le rapport des masses</translation>
    </message>
    <message>
        <source>Two blocks and a wall</source>
        <extracomment>ui/studies</extracomment>
        <translation>Deux blocs et une paroi</translation>
    </message>
    <message>
        <source>Error against time step, by integrator</source>
        <extracomment>ui/studies</extracomment>
        <translation>Erreur selon le pas, par intégrateur</translation>
    </message>
    <message>
        <source>A ball thrown through air</source>
        <extracomment>ui/studies</extracomment>
        <translation>Une bille lancée dans l’air</translation>
    </message>
    <message>
        <source>Range against angle, with and without drag</source>
        <extracomment>ui/studies</extracomment>
        <translation>Portée selon l’angle, avec et sans air</translation>
    </message>
    <message>
        <source>A ball launched at 20 m/s</source>
        <extracomment>ui/studies</extracomment>
        <translation>Une bille lancée à 20 m/s</translation>
    </message>
    <message>
        <source>Pressure against number of balls</source>
        <extracomment>ui/studies</extracomment>
        <translation>Pression selon le nombre de billes</translation>
    </message>
    <message>
        <source>A gas in a box</source>
        <extracomment>ui/studies</extracomment>
        <translation>Un gaz dans une boîte</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>ui/studies</extracomment>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/studies</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancelled. %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Annulé. %1</translation>
    </message>
    <message>
        <source>Axes…</source>
        <extracomment>ui/studies</extracomment>
        <translation>Axes…</translation>
    </message>
    <message>
        <source>The plot&apos;s title, scales and limits</source>
        <extracomment>ui/studies</extracomment>
        <translation>Titre, échelles et bornes du graphique</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <extracomment>ui/studies</extracomment>
        <translation>E&amp;xporter le tableau…</translation>
    </message>
    <message>
        <source>Export Plot&apos;s &amp;Data…</source>
        <extracomment>ui/studies</extracomment>
        <translation>Exporter les &amp;courbes…</translation>
    </message>
    <message>
        <source>&amp;Save Plot…</source>
        <extracomment>ui/studies</extracomment>
        <translation>E&amp;nregistrer l’image…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/studies</extracomment>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Otherwise blocks run to their last collision, and balls for 10 s</source>
        <extracomment>ui/studies</extracomment>
        <translation>Sinon, les blocs vont jusqu’à leur dernier choc, et les billes durent 10 s</translation>
    </message>
    <message>
        <source>Measure &amp;errors</source>
        <extracomment>ui/studies</extracomment>
        <translation>Mes&amp;urer les erreurs</translation>
    </message>
    <message>
        <source>All colu&amp;mns</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Toutes les colonnes</translation>
    </message>
    <message>
        <source>Sweep</source>
        <extracomment>ui/studies</extracomment>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>The open scene</source>
        <extracomment>ui/studies</extracomment>
        <translation>La scène ouverte</translation>
    </message>
    <message>
        <source>Ready to run</source>
        <extracomment>ui/studies</extracomment>
        <translation>Prêts à lancer</translation>
    </message>
    <message>
        <source>Or ask your own</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ou votre question</translation>
    </message>
    <message>
        <source>Sce&amp;ne</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Scène</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Varier</translation>
    </message>
    <message>
        <source>&amp;And</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Et</translation>
    </message>
    <message>
        <source>Also run the most accurate engine, and report the differences</source>
        <extracomment>ui/studies</extracomment>
        <translation>Lance aussi le moteur le plus précis et donne les écarts</translation>
    </message>
    <message>
        <source>More Questions</source>
        <extracomment>ui/studies</extracomment>
        <translation>Autres questions</translation>
    </message>
    <message>
        <source>More &amp;Questions…</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Autres questions…</translation>
    </message>
    <message>
        <source>Stop at a collision, follow a ball, leave out a warm-up or measure more</source>
        <extracomment>ui/studies</extracomment>
        <translation>S’arrêter à un choc, suivre une bille, écarter une mise en régime ou mesurer davantage</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <extracomment>ui/studies</extracomment>
        <translation>Rien d’autre</translation>
    </message>
    <message>
        <source>&amp;Also find</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Trouver aussi</translation>
    </message>
    <message>
        <source>1 / %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>1 / %1</translation>
    </message>
    <message>
        <source>A result</source>
        <extracomment>ui/studies</extracomment>
        <translation>Un résultat</translation>
    </message>
    <message>
        <source>What is varied</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ce qui varie</translation>
    </message>
    <message>
        <source>What to plot it against</source>
        <extracomment>ui/studies</extracomment>
        <translation>En fonction de quoi le tracer</translation>
    </message>
    <message>
        <source>What to fit</source>
        <extracomment>ui/studies</extracomment>
        <translation>Quoi ajuster</translation>
    </message>
    <message>
        <source>No fit</source>
        <extracomment>ui/studies</extracomment>
        <translation>Sans ajustement</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ajuster une droite</translation>
    </message>
    <message>
        <source>Fit a power law</source>
        <extracomment>ui/studies</extracomment>
        <translation>Loi de puissance</translation>
    </message>
    <message>
        <source>Show every result in the table, not only the main ones</source>
        <extracomment>ui/studies</extracomment>
        <translation>Affiche tous les résultats dans le tableau, pas seulement les principaux</translation>
    </message>
    <message>
        <source>{} is varied twice; a pair counts as one value</source>
        <extracomment>ui/studies</extracomment>
        <translation>{} varie deux fois&#xa0;; une paire compte pour une valeur</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <extracomment>ui/studies</extracomment>
        <translation>Simulations faites&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1; %2 failed.</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1&#xa0;; échecs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Choose a sweep, and its results appear here.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Choisissez un balayage&#xa0;: ses résultats apparaîtront ici.</translation>
    </message>
    <message>
        <source>Enskog</source>
        <extracomment>ui/studies</extracomment>
        <translation>Enskog</translation>
    </message>
    <message>
        <source>exponent %1, factor %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>exposant %1, facteur %2</translation>
    </message>
    <message>
        <source>slope %1, intercept %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>pente %1, ordonnée à l’origine %2</translation>
    </message>
    <message>
        <source>%1, reduced χ² %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1, χ² réduit %2</translation>
    </message>
    <message>
        <source>Fitted %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ajustement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not shown: %1 with no value, or zero</source>
        <extracomment>ui/studies</extracomment>
        <translation>Non affichés&#xa0;: %1 sans valeur, ou nuls</translation>
    </message>
    <message>
        <source>Not shown: %1 with no value</source>
        <extracomment>ui/studies</extracomment>
        <translation>Non affichés&#xa0;: %1 sans valeur</translation>
    </message>
    <message>
        <source>Too short for an error bar: %1 of the runs</source>
        <extracomment>ui/studies</extracomment>
        <translation>Trop courtes pour une barre d’erreur&#xa0;: %1 des simulations</translation>
    </message>
    <message>
        <source>A fit needs numbers at two or more x</source>
        <extracomment>ui/studies</extracomment>
        <translation>Un ajustement demande des nombres en deux x ou plus</translation>
    </message>
    <message>
        <source>What to vary</source>
        <extracomment>ui/studies</extracomment>
        <translation>Quoi faire varier</translation>
    </message>
    <message>
        <source>Which one</source>
        <extracomment>ui/studies</extracomment>
        <translation>Lequel</translation>
    </message>
    <message>
        <source>How the values are spaced</source>
        <extracomment>ui/studies</extracomment>
        <translation>Comment les valeurs sont espacées</translation>
    </message>
    <message>
        <source>Values</source>
        <extracomment>ui/studies</extracomment>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>no. </source>
        <extracomment>ui/studies</extracomment>
        <translation>n° </translation>
    </message>
    <message>
        <source>In equal steps</source>
        <extracomment>ui/studies</extracomment>
        <translation>Par pas égaux</translation>
    </message>
    <message>
        <source>In equal ratios (logarithmic)</source>
        <extracomment>ui/studies</extracomment>
        <translation>Par rapports égaux (log)</translation>
    </message>
    <message>
        <source>Over a list</source>
        <extracomment>ui/studies</extracomment>
        <translation>Selon une liste</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <extracomment>ui/studies</extracomment>
        <translation>Rien d’autre</translation>
    </message>
    <message>
        <source>Pairs of corners, such as [[0,0],[5,10]], between commas.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Des paires de coins, comme [[0,0],[5,10]], entre virgules.</translation>
    </message>
    <message>
        <source>With commas between: 1, 2.5, 10</source>
        <extracomment>ui/studies</extracomment>
        <translation>Séparées par des virgules&#xa0;: 1, 2.5, 10</translation>
    </message>
    <message>
        <source>%1 values: %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1 valeurs&#xa0;: %2</translation>
    </message>
    <message>
        <source>From and To must differ.</source>
        <extracomment>ui/studies</extracomment>
        <translation>«&#xa0;De&#xa0;» et «&#xa0;À&#xa0;» doivent différer.</translation>
    </message>
    <message>
        <source>For equal ratios, From and To must have one sign and not be 0.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Pour des rapports égaux, «&#xa0;De&#xa0;» et «&#xa0;À&#xa0;» doivent être de même signe et non nuls.</translation>
    </message>
    <message>
        <source>Tick at least one value of “%1”.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Cochez au moins une valeur de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Rows copied: %1</source>
        <extracomment>ui/table</extracomment>
        <translation>Lignes copiées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Follow playback</source>
        <extracomment>ui/table</extracomment>
        <translation>Suivre la lecture</translation>
    </message>
    <message>
        <source>All digits</source>
        <extracomment>ui/table</extracomment>
        <translation>Tous les chiffres</translation>
    </message>
    <message>
        <source>Go to row</source>
        <extracomment>ui/table</extracomment>
        <translation>Aller à la ligne</translation>
    </message>
    <message>
        <source>&amp;Copy Selected Rows</source>
        <extracomment>ui/table</extracomment>
        <translation>&amp;Copier les lignes sélectionnées</translation>
    </message>
    <message>
        <source>Go to</source>
        <extracomment>ui/table</extracomment>
        <translation>Aller à</translation>
    </message>
    <message>
        <source>No collisions yet</source>
        <extracomment>ui/table</extracomment>
        <translation>Pas encore de chocs</translation>
    </message>
    <message>
        <source>The first %1 of endless collisions</source>
        <extracomment>ui/table</extracomment>
        <translation>Les %1 premiers de chocs sans fin</translation>
    </message>
    <message>
        <source>Collisions: %1</source>
        <extracomment>ui/table</extracomment>
        <translation>Chocs&#xa0;: %1</translation>
    </message>
    <message>
        <source>This run has %1 collisions.</source>
        <extracomment>ui/table</extracomment>
        <translation>Cette simulation a %1 chocs.</translation>
    </message>
    <message>
        <source>There have been %1 collisions so far.</source>
        <extracomment>ui/table</extracomment>
        <translation>Il y a eu %1 chocs jusqu’ici.</translation>
    </message>
    <message>
        <source>Select the rows to copy.</source>
        <extracomment>ui/table</extracomment>
        <translation>Sélectionnez les lignes à copier.</translation>
    </message>
    <message>
        <source>Up to %1 rows can be copied. For more, use Export Collisions.</source>
        <extracomment>ui/table</extracomment>
        <translation>On peut copier jusqu’à %1 lignes. Au-delà, utilisez «&#xa0;Exporter les chocs&#xa0;».</translation>
    </message>
    <message>
        <source>there is no run to read, or no memory for it</source>
        <extracomment>ui/table</extracomment>
        <translation>il n’y a pas de simulation à lire, ou pas de mémoire pour elle</translation>
    </message>
    <message>
        <source>Velocity just before the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Vitesse juste avant le choc</translation>
    </message>
    <message>
        <source>Velocity just after the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Vitesse juste après le choc</translation>
    </message>
    <message>
        <source>
No.</source>
        <extracomment>ui/table</extracomment>
        <translation>
N°</translation>
    </message>
    <message>
        <source>The collision&apos;s number</source>
        <extracomment>ui/table</extracomment>
        <translation>Le numéro du choc</translation>
    </message>
    <message>
        <source>Time
(s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Temps
(s)</translation>
    </message>
    <message>
        <source>When it happened</source>
        <extracomment>ui/table</extracomment>
        <translation>Quand il a eu lieu</translation>
    </message>
    <message>
        <source>
Kind</source>
        <extracomment>ui/table</extracomment>
        <translation>
Type</translation>
    </message>
    <message>
        <source>Between a pair of bodies, or with a wall or a piston</source>
        <extracomment>ui/table</extracomment>
        <translation>Entre deux corps, ou avec une paroi ou un piston</translation>
    </message>
    <message>
        <source>Position (m)
Small</source>
        <extracomment>ui/table</extracomment>
        <translation>Position (m)
Petit</translation>
    </message>
    <message>
        <source>The small block&apos;s left face</source>
        <extracomment>ui/table</extracomment>
        <translation>La face gauche du petit bloc</translation>
    </message>
    <message>
        <source>Position (m)
Big</source>
        <extracomment>ui/table</extracomment>
        <translation>Position (m)
Grand</translation>
    </message>
    <message>
        <source>The big block&apos;s left face</source>
        <extracomment>ui/table</extracomment>
        <translation>La face gauche du grand bloc</translation>
    </message>
    <message>
        <source>Velocity before (m/s)
Small</source>
        <extracomment>ui/table</extracomment>
        <translation>Vitesse avant (m/s)
Petit</translation>
    </message>
    <message>
        <source>Velocity before (m/s)
Big</source>
        <extracomment>ui/table</extracomment>
        <translation>Vitesse avant (m/s)
Grand</translation>
    </message>
    <message>
        <source>Velocity after (m/s)
Small</source>
        <extracomment>ui/table</extracomment>
        <translation>Vitesse après (m/s)
Petit</translation>
    </message>
    <message>
        <source>Velocity after (m/s)
Big</source>
        <extracomment>ui/table</extracomment>
        <translation>Vitesse après (m/s)
Grand</translation>
    </message>
    <message>
        <source>Momentum
(kg·m/s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Qté de mvt
(kg·m/s)</translation>
    </message>
    <message>
        <source>Both blocks&apos; momentum, after</source>
        <extracomment>ui/table</extracomment>
        <translation>Quantité de mouvement des deux blocs, après</translation>
    </message>
    <message>
        <source>Energy
(J)</source>
        <extracomment>ui/table</extracomment>
        <translation>Énergie
(J)</translation>
    </message>
    <message>
        <source>Both blocks&apos; energy, after</source>
        <extracomment>ui/table</extracomment>
        <translation>Énergie des deux blocs, après</translation>
    </message>
    <message>
        <source>Balls
A</source>
        <extracomment>ui/table</extracomment>
        <translation>Billes
A</translation>
    </message>
    <message>
        <source>The first ball&apos;s number</source>
        <extracomment>ui/table</extracomment>
        <translation>Le numéro de la première bille</translation>
    </message>
    <message>
        <source>Balls
B</source>
        <extracomment>ui/table</extracomment>
        <translation>Billes
B</translation>
    </message>
    <message>
        <source>The second ball&apos;s number</source>
        <extracomment>ui/table</extracomment>
        <translation>Le numéro de la seconde bille</translation>
    </message>
    <message>
        <source>Contact (m)
x</source>
        <extracomment>ui/table</extracomment>
        <translation>Contact (m)
x</translation>
    </message>
    <message>
        <source>The point of contact</source>
        <extracomment>ui/table</extracomment>
        <translation>Le point de contact</translation>
    </message>
    <message>
        <source>Contact (m)
y</source>
        <extracomment>ui/table</extracomment>
        <translation>Contact (m)
y</translation>
    </message>
    <message>
        <source>A before (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>A avant (m/s)
vx</translation>
    </message>
    <message>
        <source>A before (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>A avant (m/s)
vy</translation>
    </message>
    <message>
        <source>B before (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>B avant (m/s)
vx</translation>
    </message>
    <message>
        <source>B before (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>B avant (m/s)
vy</translation>
    </message>
    <message>
        <source>A after (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>A après (m/s)
vx</translation>
    </message>
    <message>
        <source>A after (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>A après (m/s)
vy</translation>
    </message>
    <message>
        <source>B after (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>B après (m/s)
vx</translation>
    </message>
    <message>
        <source>B after (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>B après (m/s)
vy</translation>
    </message>
    <message>
        <source>Impulse
(N·s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Impulsion
(N·s)</translation>
    </message>
    <message>
        <source>The size of the impulse</source>
        <extracomment>ui/table</extracomment>
        <translation>La norme de l’impulsion</translation>
    </message>
    <message>
        <source>Energy
lost (J)</source>
        <extracomment>ui/table</extracomment>
        <translation>Énergie
perdue (J)</translation>
    </message>
    <message>
        <source>The energy that this collision took</source>
        <extracomment>ui/table</extracomment>
        <translation>L’énergie que ce choc a prise</translation>
    </message>
    <message>
        <source>A spin (rad/s)
before</source>
        <extracomment>ui/table</extracomment>
        <translation>Rotation de A (rad/s)
avant</translation>
    </message>
    <message>
        <source>Anticlockwise, just before the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Sens antihoraire, juste avant le choc</translation>
    </message>
    <message>
        <source>A spin (rad/s)
after</source>
        <extracomment>ui/table</extracomment>
        <translation>Rotation de A (rad/s)
après</translation>
    </message>
    <message>
        <source>Anticlockwise, just after the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Sens antihoraire, juste après le choc</translation>
    </message>
    <message>
        <source>B spin (rad/s)
before</source>
        <extracomment>ui/table</extracomment>
        <translation>Rotation de B (rad/s)
avant</translation>
    </message>
    <message>
        <source>B spin (rad/s)
after</source>
        <extracomment>ui/table</extracomment>
        <translation>Rotation de B (rad/s)
après</translation>
    </message>
    <message>
        <source>Friction
(N·s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Frottement
(N·s)</translation>
    </message>
    <message>
        <source>The size of the impulse along the surfaces</source>
        <extracomment>ui/table</extracomment>
        <translation>La norme de l’impulsion le long des surfaces</translation>
    </message>
    <message>
        <source>%1
Column in a file: %2</source>
        <extracomment>ui/table</extracomment>
        <translation>%1
Colonne dans un fichier&#xa0;: %2</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <extracomment>ui/tasks</extracomment>
        <translation>Écriture de %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <extracomment>ui/tasks</extracomment>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>Unfinished Work</source>
        <extracomment>ui/tasks</extracomment>
        <translation>Travail inachevé</translation>
    </message>
    <message>
        <source>Quitting now cancels this:
%1</source>
        <extracomment>ui/tasks</extracomment>
        <translation>Quitter maintenant annule ceci&#xa0;:
%1</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <extracomment>ui/tasks</extracomment>
        <translation>&amp;Quitter quand même</translation>
    </message>
    <message>
        <source>&amp;Keep Working</source>
        <extracomment>ui/tasks</extracomment>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>{} is not a number: thousands come in groups of three digits</source>
        <extracomment>ui/text</extracomment>
        <translation>{} n’est pas un nombre&#xa0;: les milliers vont par groupes de trois chiffres</translation>
    </message>
    <message>
        <source>type a number, such as 0.5, 1e12, 1/60 or 100^50</source>
        <extracomment>ui/text</extracomment>
        <translation>saisissez un nombre, comme 0.5, 1e12, 1/60 ou 100^50</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>ui/text</extracomment>
        <translation>Changement</translation>
    </message>
    <message>
        <source>semi-implicit Euler</source>
        <extracomment>ui/text</extracomment>
        <translation>Euler semi-implicite</translation>
    </message>
    <message>
        <source>time up</source>
        <extracomment>ui/text</extracomment>
        <translation>temps écoulé</translation>
    </message>
    <message>
        <source>walls</source>
        <extracomment>ui/text</extracomment>
        <translation>parois</translation>
    </message>
    <message>
        <source>wrap</source>
        <extracomment>ui/text</extracomment>
        <translation>périodiques</translation>
    </message>
    <message>
        <source>open</source>
        <extracomment>ui/text</extracomment>
        <translation>ouverts</translation>
    </message>
    <message>
        <source>string</source>
        <extracomment>ui/text</extracomment>
        <translation>fil</translation>
    </message>
    <message>
        <source>rod</source>
        <extracomment>ui/text</extracomment>
        <translation>tige</translation>
    </message>
    <message>
        <source>spring</source>
        <extracomment>ui/text</extracomment>
        <translation>ressort</translation>
    </message>
    <message>
        <source>between</source>
        <extracomment>ui/text</extracomment>
        <translation>entre</translation>
    </message>
    <message>
        <source>impulse</source>
        <extracomment>ui/text</extracomment>
        <translation>impulsion</translation>
    </message>
    <message>
        <source>swap</source>
        <extracomment>ui/text</extracomment>
        <translation>échange</translation>
    </message>
    <message>
        <source>pair</source>
        <extracomment>ui/text</extracomment>
        <translation>paire</translation>
    </message>
    <message>
        <source>wall</source>
        <extracomment>ui/text</extracomment>
        <translation>paroi</translation>
    </message>
    <message>
        <source>piston</source>
        <extracomment>ui/text</extracomment>
        <translation>piston</translation>
    </message>
    <message>
        <source>separated</source>
        <extracomment>ui/text</extracomment>
        <translation>séparés</translation>
    </message>
    <message>
        <source>collapsed</source>
        <extracomment>ui/text</extracomment>
        <translation>effondrement</translation>
    </message>
    <message>
        <source>stalled</source>
        <extracomment>ui/text</extracomment>
        <translation>bloquée</translation>
    </message>
    <message>
        <source>escaped</source>
        <extracomment>ui/text</extracomment>
        <translation>fuite</translation>
    </message>
    <message>
        <source>collision</source>
        <extracomment>ui/text</extracomment>
        <translation>choc</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>ui/text</extracomment>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>an owner and its quantity</comment>
        <extracomment>Whose, then what: &quot;Big block&quot;, &quot;mass&quot;. Outside English the second keeps its capital.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1
Key in a file: %2</source>
        <extracomment>ui/text</extracomment>
        <translation>%1
Clé dans un fichier&#xa0;: %2</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>ui/text</extracomment>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>ui/text</extracomment>
        <translation>non</translation>
    </message>
    <message>
        <source>%1 to %2%3</source>
        <extracomment>ui/text</extracomment>
        <translation>%1 à %2%3</translation>
    </message>
    <message>
        <source>the whole box</source>
        <extracomment>ui/text</extracomment>
        <translation>toute la boîte</translation>
    </message>
    <message>
        <source>%1…%2 (%3 digits)</source>
        <extracomment>ui/text</extracomment>
        <translation>%1…%2 (%3 chiffres)</translation>
    </message>
    <message>
        <source>Switch Gravity Off</source>
        <extracomment>ui/tools</extracomment>
        <translation>Couper la pesanteur</translation>
    </message>
    <message>
        <source>Point Gravity</source>
        <extracomment>ui/tools</extracomment>
        <translation>Orienter la pesanteur</translation>
    </message>
    <message>
        <source>%1 %2 at %3°</source>
        <extracomment>ui/tools</extracomment>
        <translation>%1 %2 à %3°</translation>
    </message>
    <message>
        <source>Tape</source>
        <extracomment>ui/tools</extracomment>
        <translation>Mètre</translation>
    </message>
    <message>
        <source>Measure with the Tape</source>
        <extracomment>ui/tools</extracomment>
        <translation>Mesurer au mètre ruban</translation>
    </message>
    <message>
        <source>Drag between two points. A click clears it.</source>
        <extracomment>ui/tools</extracomment>
        <translation>Glissez entre deux points. Un clic l’efface.</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>ui/tools</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>ui/tools</extracomment>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Select and Throw</source>
        <extracomment>ui/tools</extracomment>
        <translation>Sélectionner et lancer</translation>
    </message>
    <message>
        <source>Click an object for its values, or drag it.</source>
        <extracomment>ui/tools</extracomment>
        <translation>Cliquez un objet pour ses valeurs, ou glissez-le.</translation>
    </message>
    <message>
        <source>The right button erases with any tool. The wheel sizes the brush.</source>
        <extracomment>ui/tools</extracomment>
        <translation>Le bouton droit efface avec tout outil. La molette règle la taille.</translation>
    </message>
    <message>
        <source>vx</source>
        <extracomment>ui/tools</extracomment>
        <translation>vx</translation>
    </message>
    <message>
        <source>vy</source>
        <extracomment>ui/tools</extracomment>
        <translation>vy</translation>
    </message>
    <message>
        <source>The size of the brush that the right button erases with</source>
        <extracomment>ui/tools</extracomment>
        <translation>La taille de la gomme du bouton droit</translation>
    </message>
    <message>
        <source>Eraser</source>
        <extracomment>ui/tools</extracomment>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>ui/tools</extracomment>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Overlays: labels, arrows, trails, marks and the grid</source>
        <extracomment>ui/tools</extracomment>
        <translation>Calques&#xa0;: étiquettes, flèches, traces, repères et grille</translation>
    </message>
    <message>
        <source>A string can go slack, a rod keeps its length, and a spring stretches</source>
        <extracomment>ui/tools</extracomment>
        <translation>Un fil peut se détendre, une tige garde sa longueur et un ressort s’étire</translation>
    </message>
    <message>
        <source>Snap to the Grid</source>
        <extracomment>ui/tools</extracomment>
        <translation>Aligner sur la grille</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <extracomment>ui/tools</extracomment>
        <translation>Aligner sur la grille</translation>
    </message>
    <message>
        <source>What is drawn, placed or moved lands on the grid (N)</source>
        <extracomment>ui/tools</extracomment>
        <translation>Ce qui est tracé, placé ou déplacé se cale sur la grille (N)</translation>
    </message>
    <message>
        <source>The spread of each velocity component, or an exact temperature</source>
        <extracomment>ui/tools</extracomment>
        <translation>La dispersion de chaque composante de la vitesse, ou une température exacte</translation>
    </message>
    <message>
        <source>Carom scenes (*.toml);;All files (*)</source>
        <extracomment>ui/window</extracomment>
        <translation>Scènes Carom (*.toml);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Ouvrir une scène</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Ouverture de %1</translation>
    </message>
    <message>
        <source>Import Balls</source>
        <extracomment>ui/window</extracomment>
        <translation>Importer des billes</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <extracomment>ui/window</extracomment>
        <translation>Tableaux (*.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Import de %1</translation>
    </message>
    <message>
        <source>the scene was changed meanwhile, so import the table again.</source>
        <extracomment>ui/window</extracomment>
        <translation>la scène a changé entre-temps&#xa0;; importez de nouveau le tableau.</translation>
    </message>
    <message>
        <source>Balls imported: %1.</source>
        <extracomment>ui/window</extracomment>
        <translation>Billes importées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Save This Moment as a Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Enregistrer cet instant comme scène</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <extracomment>ui/window</extracomment>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <extracomment>ui/window</extracomment>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>scene</source>
        <extracomment>ui/window</extracomment>
        <translation>scene</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Enregistrer la scène</translation>
    </message>
    <message>
        <source>You changed this scene while it ran. What should be saved?</source>
        <extracomment>ui/window</extracomment>
        <translation>Vous avez modifié cette scène pendant la simulation. Que faut-il enregistrer&#xa0;?</translation>
    </message>
    <message>
        <source>This moment is a new scene with all that is in the pane now. The start is where Restart goes: the motion is rewound, and what you built stays. %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Cet instant est une nouvelle scène avec tout ce qui est dans la vue. Le début est là où mène «&#xa0;Recommencer&#xa0;»&#xa0;: le mouvement est rembobiné, et ce que vous avez construit reste. %1</translation>
    </message>
    <message>
        <source>This &amp;Moment…</source>
        <extracomment>ui/window</extracomment>
        <translation>Cet &amp;instant…</translation>
    </message>
    <message>
        <source>The &amp;Start</source>
        <extracomment>ui/window</extracomment>
        <translation>Le &amp;début</translation>
    </message>
    <message>
        <source>The &amp;Run</source>
        <extracomment>ui/window</extracomment>
        <translation>La &amp;simulation</translation>
    </message>
    <message>
        <source>The run is the first start, with your changes scheduled at the times when you made them. %1</source>
        <extracomment>ui/window</extracomment>
        <translation>La simulation est le tout premier début, avec vos changements prévus aux instants où vous les avez faits. %1</translation>
    </message>
    <message>
        <source>You have gone back in time, so this moment lacks your later changes. To have them, save the start, or cancel and go forward past %1 s.</source>
        <extracomment>ui/window</extracomment>
        <translation>Vous êtes revenu en arrière, donc cet instant n’a pas vos changements ultérieurs. Pour les avoir, enregistrez le début, ou annulez et avancez au-delà de %1 s.</translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <extracomment>ui/window</extracomment>
        <translation>Enregistrer la scène sous</translation>
    </message>
    <message>
        <source>Schedule the Changes</source>
        <extracomment>ui/window</extracomment>
        <translation>Prévoir les changements</translation>
    </message>
    <message>
        <source>Untitled</source>
        <extracomment>ui/window</extracomment>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>%1[*] – Carom</source>
        <extracomment>ui/window</extracomment>
        <translation>%1[*] – Carom</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>ui/window</extracomment>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Search: blocks, gas, energy…</source>
        <extracomment>ui/window</extracomment>
        <translation>Rechercher&#xa0;: blocs, gaz, énergie…</translation>
    </message>
    <message>
        <source>All topics</source>
        <extracomment>ui/window</extracomment>
        <translation>Tous les thèmes</translation>
    </message>
    <message>
        <source>Topics</source>
        <extracomment>ui/window</extracomment>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>naive</source>
        <extracomment>ui/window</extracomment>
        <translation>naive</translation>
    </message>
    <message>
        <source>No preset has these words</source>
        <extracomment>ui/window</extracomment>
        <translation>Aucun exemple ne contient ces mots</translation>
    </message>
    <message>
        <source>Counting π</source>
        <extracomment>ui/window</extracomment>
        <translation>Compter π</translation>
    </message>
    <message>
        <source>Falling and flying</source>
        <extracomment>ui/window</extracomment>
        <translation>Chutes et lancers</translation>
    </message>
    <message>
        <source>Rolling and sliding</source>
        <extracomment>ui/window</extracomment>
        <translation>Rouler et glisser</translation>
    </message>
    <message>
        <source>Strings and springs</source>
        <extracomment>ui/window</extracomment>
        <translation>Fils et ressorts</translation>
    </message>
    <message>
        <source>Chaos</source>
        <extracomment>ui/window</extracomment>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Gases</source>
        <extracomment>ui/window</extracomment>
        <translation>Gaz</translation>
    </message>
    <message>
        <source>Heat and work</source>
        <extracomment>ui/window</extracomment>
        <translation>Chaleur et travail</translation>
    </message>
    <message>
        <source>Piles and crowds</source>
        <extracomment>ui/window</extracomment>
        <translation>Tas et foules</translation>
    </message>
    <message>
        <source>Numerical methods</source>
        <extracomment>ui/window</extracomment>
        <translation>Méthodes numériques</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>ui/window</extracomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Go to Time</source>
        <extracomment>ui/window</extracomment>
        <translation>Aller à un instant</translation>
    </message>
    <message>
        <source>Go to Collision</source>
        <extracomment>ui/window</extracomment>
        <translation>Aller à un choc</translation>
    </message>
    <message>
        <source>A time in the past or the future, such as 2.5 or 1/60.</source>
        <extracomment>ui/window</extracomment>
        <translation>Un instant passé ou futur, comme 2.5 ou 1/60.</translation>
    </message>
    <message>
        <source>A number of any length, such as 157 or 10^40.</source>
        <extracomment>ui/window</extracomment>
        <translation>Un nombre de toute longueur, comme 157 ou 10^40.</translation>
    </message>
    <message>
        <source> The last is %1.</source>
        <extracomment>ui/window</extracomment>
        <translation> Le dernier est %1.</translation>
    </message>
    <message>
        <source>The blocks collide only %1 times.</source>
        <extracomment>ui/window</extracomment>
        <translation>Les blocs ne se heurtent que %1 fois.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>This translation&apos;s entry in View → Language: its own name, and not the word for English.</extracomment>
        <translation>Français (traduit par un modèle d’IA, pas encore relu)</translation>
    </message>
    <message>
        <source>Carom will be in English from its next start.</source>
        <extracomment>With this translation&apos;s language in place of English.</extracomment>
        <translation>Carom sera en français dès son prochain lancement. La traduction vient d’un modèle d’IA et n’a pas encore été relue. Le manuel reste en anglais.</translation>
    </message>
    <message>
        <source>The language changes at Carom&apos;s next start.</source>
        <extracomment>ui/window</extracomment>
        <translation>La langue changera au prochain lancement de Carom.</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Langue (Language)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Comme le système</translation>
    </message>
    <message>
        <source>Keep the Plots and Overlays</source>
        <extracomment>ui/window</extracomment>
        <translation>Garder les graphiques et les calques</translation>
    </message>
    <message>
        <source>To save memory, Undo keeps only the last %1 of your changes.</source>
        <extracomment>ui/window</extracomment>
        <translation>Pour économiser la mémoire, «&#xa0;Annuler&#xa0;» ne garde que vos %1 derniers changements.</translation>
    </message>
    <message>
        <source>Hidden Values</source>
        <extracomment>ui/window</extracomment>
        <translation>Valeurs cachées</translation>
    </message>
    <message>
        <source>This shows what the lesson hides. Reveal it?</source>
        <extracomment>ui/window</extracomment>
        <translation>Ceci montre ce que la leçon cache. Le révéler&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Reveal</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Révéler</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Galerie…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Import Balls…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Importer des billes…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <extracomment>ui/window</extracomment>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save This &amp;Moment as a Scene…</source>
        <extracomment>ui/window</extracomment>
        <translation>Enregistrer cet instant &amp;comme scène…</translation>
    </message>
    <message>
        <source>Prepare a &amp;Lesson…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Préparer une leçon…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>ui/window</extracomment>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Copy P&amp;icture of the Pane</source>
        <extracomment>ui/window</extracomment>
        <translation>Cop&amp;ier l’image de la vue</translation>
    </message>
    <message>
        <source>Scene &amp;Settings…</source>
        <extracomment>ui/window</extracomment>
        <translation>Ré&amp;glages de la scène…</translation>
    </message>
    <message>
        <source>All Settings</source>
        <extracomment>ui/window</extracomment>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Scene Panel</source>
        <extracomment>ui/window</extracomment>
        <translation>Panneau de la &amp;scène</translation>
    </message>
    <message>
        <source>Collision &amp;Table</source>
        <extracomment>ui/window</extracomment>
        <translation>Tableau des &amp;chocs</translation>
    </message>
    <message>
        <source>Collision &amp;Card</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Fiche du choc</translation>
    </message>
    <message>
        <source>P&amp;lots</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Graphiques</translation>
    </message>
    <message>
        <source>Pre&amp;dicted Count</source>
        <extracomment>ui/window</extracomment>
        <translation>C&amp;ompte prévu</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>&amp;Plots</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Graphiques</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Compare Engines…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Comparer les moteurs…</translation>
    </message>
    <message>
        <source>&amp;Sweep…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Balayage…</translation>
    </message>
    <message>
        <source>&amp;Measure…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Mesurer…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/window</extracomment>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Carom &amp;Help</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Aide de Carom</translation>
    </message>
    <message>
        <source>&amp;Why the Blocks Count π</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Pourquoi les blocs comptent π</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <extracomment>ui/window</extracomment>
        <translation>À propos de &amp;Carom</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <extracomment>ui/window</extracomment>
        <translation>Cou&amp;per</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <extracomment>ui/window</extracomment>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Re&amp;veal Hidden Values</source>
        <extracomment>ui/window</extracomment>
        <translation>Révéler les &amp;valeurs cachées</translation>
    </message>
    <message>
        <source>&amp;Export Collisions…</source>
        <extracomment>ui/window</extracomment>
        <translation>E&amp;xporter les chocs…</translation>
    </message>
    <message>
        <source>Export &amp;Trajectories…</source>
        <extracomment>ui/window</extracomment>
        <translation>Exporter les &amp;trajectoires…</translation>
    </message>
    <message>
        <source>Save &amp;Picture of the Pane…</source>
        <extracomment>ui/window</extracomment>
        <translation>En&amp;registrer l’image de la vue…</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <extracomment>ui/window</extracomment>
        <translation>Fi&amp;lmer…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Présenter</translation>
    </message>
    <message>
        <source>Stop Presenting</source>
        <extracomment>ui/window</extracomment>
        <translation>Quitter la présentation</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>ui/window</extracomment>
        <translation>C&amp;lair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <extracomment>ui/window</extracomment>
        <translation>Lecture ou pause (Espace)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Follow the &amp;Action</source>
        <extracomment>ui/window</extracomment>
        <translation>Sui&amp;vre l’action</translation>
    </message>
    <message>
        <source>Follow the action: slow down where collisions crowd (Ctrl+F)</source>
        <extracomment>ui/window</extracomment>
        <translation>Suivre l’action&#xa0;: ralentir là où les chocs se pressent (Ctrl+F)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Muet</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Run to the &amp;End</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Aller jusqu’à la fin</translation>
    </message>
    <message>
        <source>Pre&amp;vious Collision</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Choc précédent</translation>
    </message>
    <message>
        <source>&amp;Next Collision</source>
        <extracomment>ui/window</extracomment>
        <translation>C&amp;hoc suivant</translation>
    </message>
    <message>
        <source>One Frame &amp;Back</source>
        <extracomment>ui/window</extracomment>
        <translation>U&amp;ne image en arrière</translation>
    </message>
    <message>
        <source>One Frame &amp;On</source>
        <extracomment>ui/window</extracomment>
        <translation>Un&amp;e image en avant</translation>
    </message>
    <message>
        <source>&amp;Go to Collision…</source>
        <extracomment>ui/window</extracomment>
        <translation>Aller à un ch&amp;oc…</translation>
    </message>
    <message>
        <source>Go to &amp;Time…</source>
        <extracomment>ui/window</extracomment>
        <translation>Aller à un &amp;instant…</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <extracomment>ui/window</extracomment>
        <translation>Pl&amp;us lent</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <extracomment>ui/window</extracomment>
        <translation>Plu&amp;s rapide</translation>
    </message>
    <message>
        <source>Rea&amp;l Time</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Temps réel</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Fichiers récents</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <extracomment>ui/window</extracomment>
        <translation>Aucun fichier récent</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>No copy is being kept for crash recovery: %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Aucune copie de récupération n’est gardée&#xa0;: %1</translation>
    </message>
    <message>
        <source>cannot write to %1</source>
        <extracomment>ui/window</extracomment>
        <translation>impossible d’écrire dans %1</translation>
    </message>
    <message>
        <source>Recover Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Récupérer la scène</translation>
    </message>
    <message>
        <source>Carom did not close properly. Recover the changes to %1, last made %2?</source>
        <extracomment>ui/window</extracomment>
        <translation>Carom ne s’est pas fermé correctement. Récupérer les modifications (%1, dernière&#xa0;: %2)&#xa0;?</translation>
    </message>
    <message>
        <source>an unsaved scene</source>
        <extracomment>ui/window</extracomment>
        <translation>une scène non enregistrée</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>Stop where the run is now (Space)</source>
        <extracomment>ui/window</extracomment>
        <translation>S’arrêter là où en est la simulation (Espace)</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <extracomment>ui/window</extracomment>
        <translation>t = %1 s</translation>
    </message>
    <message>
        <source>Press Space to play, or F1 for help.</source>
        <extracomment>ui/window</extracomment>
        <translation>Espace pour lancer la lecture, F1 pour l’aide.</translation>
    </message>
    <message>
        <source>Engine: %1 (auto)</source>
        <extracomment>ui/window</extracomment>
        <translation>Moteur&#xa0;: %1 (auto)</translation>
    </message>
    <message>
        <source>Engine: %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Moteur&#xa0;: %1</translation>
    </message>
    <message>
        <source>, %1 s in time steps</source>
        <extracomment>ui/window</extracomment>
        <translation>, %1 s par pas de temps</translation>
    </message>
    <message>
        <source>Physics cannot keep up: %1× real time</source>
        <extracomment>ui/window</extracomment>
        <translation>La physique ne suit pas&#xa0;: %1× le temps réel</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <extracomment>ui/window</extracomment>
        <translation>Et %1 de plus.</translation>
    </message>
    <message>
        <source>Hide Again</source>
        <extracomment>ui/window</extracomment>
        <translation>Cacher de nouveau</translation>
    </message>
    <message>
        <source>Reveal</source>
        <extracomment>ui/window</extracomment>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>ui/window</extracomment>
        <translation>Ligne de temps</translation>
    </message>
    <message>
        <source>Where the timeline ends</source>
        <extracomment>ui/window</extracomment>
        <translation>Où finit la ligne de temps</translation>
    </message>
    <message>
        <source>What the timeline measures</source>
        <extracomment>ui/window</extracomment>
        <translation>Ce que mesure la ligne de temps</translation>
    </message>
    <message>
        <source>By time</source>
        <extracomment>ui/window</extracomment>
        <translation>Par temps</translation>
    </message>
    <message>
        <source>By collision</source>
        <extracomment>ui/window</extracomment>
        <translation>Par choc</translation>
    </message>
    <message>
        <source>is switched off</source>
        <extracomment>ui/window</extracomment>
        <translation>se désactive</translation>
    </message>
    <message>
        <source>becomes %1</source>
        <extracomment>ui/window</extracomment>
        <translation>passe à %1</translation>
    </message>
    <message>
        <source>At %1 s: %2 %3</source>
        <extracomment>ui/window</extracomment>
        <translation>À %1 s&#xa0;: %2 %3</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>ui/window</extracomment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <extracomment>ui/window</extracomment>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>Playback speed ([ and ]). It never changes the result.</source>
        <extracomment>ui/window</extracomment>
        <translation>Vitesse de lecture ([ et ]). Elle ne change jamais le résultat.</translation>
    </message>
    <message>
        <source>Collision Table</source>
        <extracomment>ui/window</extracomment>
        <translation>Tableau des chocs</translation>
    </message>
    <message>
        <source>Collision Card</source>
        <extracomment>ui/window</extracomment>
        <translation>Fiche du choc</translation>
    </message>
    <message>
        <source>Not kept: %1.</source>
        <extracomment>ui/worker</extracomment>
        <translation>Non conservé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no proved count: %1</source>
        <extracomment>ui/worker</extracomment>
        <translation>Il n’y a pas de compte prouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>ui/worker</extracomment>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>%1 Undo brings the run back.</source>
        <extracomment>ui/worker</extracomment>
        <translation>%1 «&#xa0;Annuler&#xa0;» ramène la simulation.</translation>
    </message>
    <message>
        <source>There is not enough memory to show the run.</source>
        <extracomment>ui/worker</extracomment>
        <translation>Il n’y a pas assez de mémoire pour afficher la simulation.</translation>
    </message>
    <message>
        <source>Nothing collided in %1 s.</source>
        <extracomment>ui/worker</extracomment>
        <translation>Aucun choc en %1 s.</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <extracomment>ui/objects</extracomment>
        <translation>presse-papiers</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>the menu</comment>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>There is not enough memory to change the scene.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Il n’y a pas assez de mémoire pour modifier la scène.</translation>
    </message>
    <message>
        <source>Checking the scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Vérification de la scène</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Enregistrement de %1</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <extracomment>ui/window</extracomment>
        <translation>%1 n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>Recovering the scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Récupération de la scène</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>of the playback</comment>
        <extracomment>ui/window</extracomment>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Making the change</source>
        <extracomment>ui/worker</extracomment>
        <translation>Modification en cours</translation>
    </message>
    <message>
        <source>Starting the scene</source>
        <extracomment>ui/worker</extracomment>
        <translation>Démarrage de la scène</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>An atmosphere</source>
        <translation>Une atmosphère</translation>
    </message>
    <message>
        <source>A gas stands on a warm floor, under gravity. **How does it thin out with height, and is it colder at
the top?**

The density falls by a factor of e in every T / (m g) = **2 m**, which is also the mean height. The
temperature is **the same at every height**: a disc slows as it rises, but only the fast ones get there.

Warm the floor, or try the Moon&apos;s 1.6 m/s².
</source>
        <translation>Un gaz repose sur un sol chaud, dans la pesanteur. **Comment se raréfie-t-il avec l’altitude, et est-il plus froid en haut&#xa0;?**

La densité est divisée par e tous les T / (m g) = **2 m**, ce qui est aussi la hauteur moyenne. La température est **la même à toute hauteur**&#xa0;: un disque ralentit en montant, mais seuls les rapides y arrivent.

Chauffez le sol, ou essayez les 1.6 m/s² de la Lune.
</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gaz</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Piscine à balles</translation>
    </message>
    <message>
        <source>A hundred and twenty balls fall into a pile and come to **complete rest**: no jitter, no creep, no
sinking.

Hold the mouse button to pour more, and press the arrow keys to make them slosh. The tutorial&apos;s ball
pit is this same scene on the naive engine, where the pile never calms down.
</source>
        <translation>Cent vingt billes tombent en tas et atteignent un **repos complet**&#xa0;: ni tremblement, ni fluage, ni enfoncement.

Maintenez le bouton de la souris pour en verser d’autres, et secouez-les avec les flèches. La piscine à balles du tutoriel est la même scène avec le moteur naive, où le tas ne se calme jamais.
</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation>Le pendule balistique</translation>
    </message>
    <message>
        <source>A bullet of 20 g at 100 m/s lodges between the two parts of a hanging block of 980 g. **How high do
they rise?**

Momentum survives the impact, so they leave at 2 m/s. Energy survives the swing, so they rise
v² / 2g = **0.204 m**. The bullet&apos;s 100 J would have lifted them 10.2 m, but 98% of it is lost.

Double the bullet&apos;s speed, and they rise four times as high.
</source>
        <translation>Une balle de 20 g à 100 m/s se loge entre les deux parties d’un bloc suspendu de 980 g. **À quelle hauteur montent-ils&#xa0;?**

La quantité de mouvement se conserve à l’impact&#xa0;: ils partent à 2 m/s. L’énergie se conserve dans l’oscillation&#xa0;: ils montent de v² / 2g = **0.204 m**. Les 100 J de la balle les auraient soulevés de 10.2 m, mais 98&#xa0;% en sont perdus.

Doublez la vitesse de la balle, et ils montent quatre fois plus haut.
</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Lip</source>
        <translation>Rebord</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Balle</translation>
    </message>
    <message>
        <source>Ball bouncing round a box</source>
        <translation>Bille qui rebondit dans une boîte</translation>
    </message>
    <message>
        <source>One elastic ball under gravity. Every bounce is found at its exact time, so the ball comes back to
**the same height** for ever, and the energy drift stays at the level of rounding.

The trail shows the parabolas. Click to add balls, and press the arrow keys to turn gravity.
</source>
        <translation>Une bille élastique dans la pesanteur. Chaque rebond est trouvé à son instant exact, donc la bille revient toujours à **la même hauteur**, et la dérive d’énergie reste au niveau des arrondis.

La trace montre les paraboles. Cliquez pour ajouter des billes, et tournez la pesanteur avec les flèches.
</translation>
    </message>
    <message>
        <source>Bouncing to rest</source>
        <translation>Rebondir jusqu’au repos</translation>
    </message>
    <message>
        <source>A ball falls 2 m and keeps 0.8 of its speed at each bounce. Each hop is 0.64 as high as the last,
and **endlessly many bounces** fit into 5.75 s.

Watch the engine&apos;s name in the status bar: exact events follow the bounces, and time steps take over
when the ball comes to rest. Throw it again and they hand back.
</source>
        <translation>Une bille tombe de 2 m et garde 0.8 de sa vitesse à chaque rebond. Chaque saut atteint 0.64 de la hauteur du précédent, et **une infinité de rebonds** tiennent en 5.75 s.

Regardez le nom du moteur dans la barre d’état&#xa0;: des événements exacts suivent les rebonds, puis des pas de temps prennent le relais quand la bille s’arrête. Relancez-la, et ils rendent la main.
</translation>
    </message>
    <message>
        <source>Boyle&apos;s law</source>
        <translation>Loi de Boyle-Mariotte</translation>
    </message>
    <message>
        <source>The walls hold the gas at 100 J while the piston slowly halves its area. **What happens to the
pressure?**

It **doubles**, from about 1,030 to 2,100 N/m; the little extra is the room that the discs take up.
The piston does about N T ln 2 = 35,000 J of work, and all of it leaves as heat.

Drag the piston by its handle. Does the gas stay on the isotherm when you are quick?
</source>
        <translation>Les parois maintiennent le gaz à 100 J pendant que le piston réduit lentement son aire de moitié. **Que devient la pression&#xa0;?**

Elle **double**, d’environ 1030 à 2100 N/m&#xa0;; le petit surplus vient de la place qu’occupent les disques. Le piston fournit environ N T ln 2 = 35&#x202f;000 J de travail, qui repartent entièrement en chaleur.

Tirez le piston par sa poignée. Le gaz reste-t-il sur l’isotherme si vous allez vite&#xa0;?
</translation>
    </message>
    <message>
        <source>The quickest way down</source>
        <translation>La descente la plus rapide</translation>
    </message>
    <message>
        <source>Both balls slide 8 m down and 12.57 m across, with no friction. **Does the shorter way win?**

No. The curve is steep at first, so its ball gains speed early, and arrives after **2.01 s** against
2.38 s. It is a cycloid, the *brachistochrone*, and no track is quicker. Both arrive equally fast.

Start the ball anywhere else on the cycloid, and it takes the same time. The track is nine arcs that
follow the cycloid closely.
</source>
        <translation>Les deux billes glissent sans frottement de 8 m vers le bas et de 12.57 m de côté. **Le plus court chemin gagne-t-il&#xa0;?**

Non. La courbe est raide au début&#xa0;: sa bille prend tôt de la vitesse et arrive en **2.01 s** contre 2.38 s. C’est une cycloïde, la *brachistochrone*, et aucune piste n’est plus rapide. Les deux arrivent à la même vitesse.

Lâchez la bille ailleurs sur la cycloïde&#xa0;: elle met le même temps. La piste est faite de neuf arcs qui suivent de près la cycloïde.
</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Cycloïde</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>Mouvement brownien</translation>
    </message>
    <message>
        <source>A grain of pollen starts at rest among molecules a twentieth of its mass. Their blows never quite
cancel, so it **wanders at random**.

The upper plot is its path. On average it has the same kinetic energy as any one molecule.
</source>
        <translation>Un grain de pollen part du repos parmi des molécules vingt fois plus légères. Leurs coups ne se compensent jamais tout à fait, et il **erre au hasard**.

Le graphique du haut est sa trajectoire. En moyenne, il a la même énergie cinétique que chaque molécule.
</translation>
    </message>
    <message>
        <source>Pollen</source>
        <translation>Pollen</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Molécules</translation>
    </message>
    <message>
        <source>Build a ramp</source>
        <translation>Construire une rampe</translation>
    </message>
    <message>
        <source>Press W, tick *Snap to the grid*, and **draw a ramp** under the ball. Type its length and angle in
the panel. The ball slides down without friction, and its height turns into speed.

To hand the scene out, press Ctrl+L, write your own title and notes, and choose Save As.
</source>
        <translation>Appuyez sur W, cochez *Aligner sur la grille* et **tracez une rampe** sous la bille. Saisissez sa longueur et son angle dans le panneau. La bille glisse sans frottement, et sa hauteur devient de la vitesse.

Pour distribuer la scène, appuyez sur Ctrl+L, écrivez votre titre et vos notes, puis choisissez «&#xa0;Enregistrer sous&#xa0;».
</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Palet</translation>
    </message>
    <message>
        <source>Carnot&apos;s engine</source>
        <translation>La machine de Carnot</translation>
    </message>
    <message>
        <source>Three cycles of 30 s. The gas expands on walls at 200 J, expands on with no heat, is squeezed on walls
at 100 J, and is squeezed back with no heat. **What share of the heat that it takes in becomes work?**

The plot gives that efficiency, η, after each cycle. Carnot&apos;s limit is 1 − 100/200 = **one half**.
This engine gets about 0.44, give or take 0.04 in one cycle, because heat flows only while the gas lags
behind its walls.
</source>
        <translation>Trois cycles de 30 s. Le gaz se détend entre des parois à 200 J, continue sans chaleur, est comprimé entre des parois à 100 J, puis ramené sans chaleur. **Quelle part de la chaleur reçue devient du travail&#xa0;?**

Le graphique donne ce rendement, η, après chaque cycle. La limite de Carnot est 1 − 100/200 = **un demi**. Cette machine obtient environ 0.44, à 0.04 près sur un cycle, car la chaleur ne passe que tant que le gaz est en retard sur ses parois.
</translation>
    </message>
    <message>
        <source>Charles&apos;s law</source>
        <translation>Loi de Charles</translation>
    </message>
    <message>
        <source>A free piston presses on the gas with a constant load. After 10 s the walls go from 100 J to 200 J.
**Where does the piston settle?**

About **twice as high**: near 8 m, from 4 m. Its mean height is (N + 1) T / load, and a little more
for the room that the discs take up. It never stands still, because only collisions hold it up.

Move the temperature yourself. Where would the piston be at 0?
</source>
        <translation>Un piston libre appuie sur le gaz avec une charge constante. Après 10 s, les parois passent de 100 J à 200 J. **Où le piston se stabilise-t-il&#xa0;?**

Environ **deux fois plus haut**&#xa0;: vers 8 m, au lieu de 4 m. Sa hauteur moyenne est (N + 1) T / charge, et un peu plus pour la place des disques. Il n’est jamais immobile, car seuls les chocs le portent.

Changez vous-même la température. Où serait le piston à 0&#xa0;?
</translation>
    </message>
    <message>
        <source>Conduction</source>
        <translation>Conduction</translation>
    </message>
    <message>
        <source>The left wall is at 200 J and the right at 50 J. Heat flows from one to the other, though the gas goes
nowhere. **How hot is the middle?**

About **130 J**, a little over the average of the walls. A hot gas conducts better, as the square root
of its temperature, so the profile bends. Beside each wall the gas falls a few percent short of it.

The gas is thinner where it is hot, as the pressure is the same throughout.
</source>
        <translation>La paroi gauche est à 200 J et la droite à 50 J. La chaleur passe de l’une à l’autre, bien que le gaz n’aille nulle part. **Quelle est la température au milieu&#xa0;?**

Environ **130 J**, un peu plus que la moyenne des parois. Un gaz chaud conduit mieux, comme la racine carrée de sa température, donc le profil se courbe. Près de chaque paroi, le gaz reste à quelques pour cent de sa température.

Le gaz est moins dense là où il est chaud, car la pression est partout la même.
</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation>Le pendule double</translation>
    </message>
    <message>
        <source>Two double pendulums start alike, except that the top ball of the second is 1 mm to the right. **How
long do they move alike?**

About **5.4 s**: by then their tips are half a metre out of step. The gap multiplies as time
goes on, so a start ten times as exact holds only until 6.7 s. That is chaos.

Both keep their energy all the while. Drag them to small angles, and they stay together.
</source>
        <translation>Deux pendules doubles partent de même, sauf que la bille du haut du second est 1 mm plus à droite. **Combien de temps bougent-ils de même&#xa0;?**

Environ **5.4 s**&#xa0;: leurs bouts sont alors décalés d’un demi-mètre. L’écart se multiplie avec le temps, si bien qu’un départ dix fois plus précis ne tient que jusqu’à 6.7 s. C’est le chaos.

Tous deux gardent leur énergie. Ramenez-les à de petits angles, et ils restent ensemble.
</translation>
    </message>
    <message>
        <source>Second tip</source>
        <translation>Second bout</translation>
    </message>
    <message>
        <source>Why does my ball gain energy?</source>
        <translation>Pourquoi ma bille gagne-t-elle de l’énergie&#xa0;?</translation>
    </message>
    <message>
        <source>This ball is perfectly elastic, yet it **climbs on every bounce**. The program moves it with the old
velocity and only then adds gravity, which is Euler&apos;s method, and each step adds ½ m g² dt² of
energy.

The drift plot shows the steady gain, and a jump where the ball is lifted out of the floor. Halve
the step and it climbs half as fast. Choose the semi-implicit integrator and it sinks instead;
choose the event engine and it does neither.
</source>
        <translation>Cette bille est parfaitement élastique, et pourtant elle **monte à chaque rebond**. Le programme la déplace avec l’ancienne vitesse et n’ajoute la pesanteur qu’ensuite&#xa0;: c’est la méthode d’Euler, et chaque pas ajoute ½ m g² dt² d’énergie.

Le graphique de dérive montre ce gain régulier, et un saut quand la bille est ressortie du sol. Avec un pas moitié moindre, elle monte deux fois moins vite. Avec l’intégrateur semi-implicite, elle descend&#xa0;; avec le moteur event, ni l’un ni l’autre.
</translation>
    </message>
    <message>
        <source>Equal masses</source>
        <translation>Masses égales</translation>
    </message>
    <message>
        <source>A moving block hits one of the same mass at rest, with no wall. It **stops dead**, and the other
leaves with all its momentum and all its energy: the two swap velocities.

Give the left block a velocity of its own. They still swap. Then lower the restitution, and watch
the total momentum stay while the energy falls.
</source>
        <translation>Un bloc en mouvement heurte un bloc de même masse au repos, sans paroi. Il **s’arrête net**, et l’autre part avec toute sa quantité de mouvement et toute son énergie&#xa0;: ils échangent leurs vitesses.

Donnez une vitesse au bloc de gauche. Ils les échangent encore. Puis baissez la restitution&#xa0;: la quantité de mouvement totale reste, tandis que l’énergie diminue.
</translation>
    </message>
    <message>
        <source>Fast and slow compression</source>
        <translation>Compression rapide et lente</translation>
    </message>
    <message>
        <source>No heat passes the walls. The piston halves the area slowly, goes back, and at 22 s does it again in
half a second. **Does the speed matter?**

Slowly, the temperature **doubles**, and comes back. Quickly, a shock piles the gas up before the piston,
which has to push harder: the temperature goes to about **2.7 times** its start, and no slow return
would undo that.
</source>
        <translation>Aucune chaleur ne traverse les parois. Le piston réduit lentement l’aire de moitié, revient, puis recommence à 22 s en une demi-seconde. **La vitesse compte-t-elle&#xa0;?**

Lentement, la température **double**, puis revient. Vite, une onde de choc tasse le gaz devant le piston, qui doit pousser plus fort&#xa0;: la température atteint environ **2.7 fois** sa valeur de départ, et aucun retour lent ne l’annulerait.
</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Nuée</translation>
    </message>
    <message>
        <source>Three hundred boids start in all directions. Each sees only its neighbours, and follows three rules:
keep apart, match their velocity, and steer towards their centre. Soon they fly as **one flock**,
with no leader.

The total momentum shows the order growing. Set the alignment to 0 and it is lost.
</source>
        <translation>Trois cents boids partent en tous sens. Chacun ne voit que ses voisins et suit trois règles&#xa0;: garder ses distances, adopter leur vitesse et aller vers leur centre. Bientôt ils volent en **une seule nuée**, sans chef.

La quantité de mouvement totale montre l’ordre qui grandit. Mettez l’alignement à 0, et il se perd.
</translation>
    </message>
    <message>
        <source>Free expansion</source>
        <translation>Détente libre</translation>
    </message>
    <message>
        <source>After 4 s the piston is snatched away, faster than any disc can follow. The gas spreads over twice the
area. **Does it cool?**

**Not at all.** A disc slows only when it hits something that retreats, and none does. The temperature
stays at 100 J while the pressure halves.

Restart, and before then drag the piston out slowly. Now the gas does work, and cools to half.
</source>
        <translation>Après 4 s, le piston est retiré d’un coup, plus vite qu’aucun disque ne peut suivre. Le gaz occupe une aire double. **Se refroidit-il&#xa0;?**

**Pas du tout.** Un disque ne ralentit qu’en heurtant ce qui recule, et aucun ne le fait. La température reste à 100 J, tandis que la pression diminue de moitié.

Recommencez et, avant cet instant, tirez lentement le piston. Cette fois le gaz fournit du travail, et sa température diminue de moitié.
</translation>
    </message>
    <message>
        <source>Galton board</source>
        <translation>Planche de Galton</translation>
    </message>
    <message>
        <source>Six hundred beads fall through ten rows of pegs, and go left or right at each. **How many reach the
middle bin?**

Of the 1,024 ways down, 252 end there, so expect **about 150**. No one bead&apos;s path can be foretold,
yet together they pile up in a bell curve.

Raise the wall restitution to 0.6. The beads skip sideways, and the bell grows wider.
</source>
        <translation>Six cents perles tombent à travers dix rangées de clous, et vont à gauche ou à droite à chacune. **Combien atteignent la case du milieu&#xa0;?**

Sur les 1024 chemins, 252 y mènent&#xa0;: attendez-en **environ 150**. On ne peut prévoir le chemin d’aucune perle, mais ensemble elles forment une courbe en cloche.

Montez la restitution aux parois à 0.6. Les perles sautent de côté, et la cloche s’élargit.
</translation>
    </message>
    <message>
        <source>Gay-Lussac&apos;s law</source>
        <translation>Loi de Gay-Lussac</translation>
    </message>
    <message>
        <source>The piston stands still, and serves as a gauge. Every 10 s the walls get 100 J hotter. **How does the
pressure follow?**

**In proportion**: about 1,030, 2,050 and 3,080 N/m. Faster discs hit harder and more often, and each
of the two goes as the square root of the temperature.

No work is done, so the heat that comes in is all that the energy gains.
</source>
        <translation>Le piston est immobile et sert de manomètre. Toutes les 10 s, les parois gagnent 100 J. **Comment suit la pression&#xa0;?**

**En proportion**&#xa0;: environ 1030, 2050 et 3080 N/m. Des disques plus rapides frappent plus fort et plus souvent, et chaque effet varie comme la racine carrée de la température.

Il n’y a pas de travail&#xa0;: l’énergie gagne exactement la chaleur reçue.
</translation>
    </message>
    <message>
        <source>Cooling granular gas</source>
        <translation>Gaz granulaire qui refroidit</translation>
    </message>
    <message>
        <source>A gas of grains that lose a little at each collision. The temperature falls, at first as
(1&#xa0;+&#xa0;t/τ)⁻², which is Haff&apos;s law.

It does not stay even. Where grains are denser they collide more and cool sooner, so others are
pushed in, and **clusters grow** with empty space between them. Speed the playback up as it cools.
</source>
        <translation>Un gaz de grains qui perdent un peu à chaque choc. La température baisse, d’abord comme (1 + t/τ)⁻²&#xa0;: c’est la loi de Haff.

Il ne reste pas uniforme. Là où les grains sont plus denses, ils se heurtent plus et refroidissent plus tôt&#xa0;; d’autres y sont poussés, et **des amas grandissent**, séparés par du vide. Accélérez la lecture à mesure qu’il refroidit.
</translation>
    </message>
    <message>
        <source>Guess the count</source>
        <translation>Devinez le compte</translation>
    </message>
    <message>
        <source>Count the collisions with a big block of 1 kg, then of 100 kg, then of 10,000 kg. **Guess the count**
for a million kilograms. Have you seen those digits before?

They are the digits of **π**: each hundredfold of mass adds one.
</source>
        <translation>Comptez les chocs avec un grand bloc de 1 kg, puis de 100 kg, puis de 10&#x202f;000 kg. **Devinez le compte** pour un million de kilogrammes. Avez-vous déjà vu ces chiffres&#xa0;?

Ce sont les chiffres de **π**&#xa0;: multiplier la masse par cent en ajoute un.
</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle on strings</source>
        <translation>Pendule de Newton à fils</translation>
    </message>
    <message>
        <source>Five equal balls hang in a row, and the first is let go from 0.5 m above the others. **How many
leave, and how high?**

One, to the same **0.5 m**. Two at half the speed would keep the momentum, but only half of the energy.

Restart, drag a second ball up beside the first, and two leave. Then lower the restitution.
</source>
        <translation>Cinq billes identiques pendent en ligne, et la première est lâchée 0.5 m au-dessus des autres. **Combien partent, et à quelle hauteur&#xa0;?**

Une seule, aux mêmes **0.5 m**. Deux à mi-vitesse conserveraient la quantité de mouvement, mais seulement la moitié de l’énergie.

Recommencez, montez une deuxième bille à côté de la première, et deux partent. Puis baissez la restitution.
</translation>
    </message>
    <message>
        <source>Heavy hits light</source>
        <translation>Lourd contre léger</translation>
    </message>
    <message>
        <source>A 10 kg block at 1 m/s hits a 1 kg block at rest, like a club hitting a ball. The heavy block
hardly slows, to 9/11 m/s, and the light one leaves at 20/11 m/s.

Make the big block heavier and heavier. The light one never gets past **twice the speed** of the
heavy one: seen from the heavy block, it just bounces back as fast as it came.
</source>
        <translation>Un bloc de 10 kg à 1 m/s heurte un bloc de 1 kg au repos, comme un club frappe une balle. Le lourd ralentit à peine, à 9/11 m/s, et le léger part à 20/11 m/s.

Rendez le grand bloc de plus en plus lourd. Le léger ne dépasse jamais **le double de la vitesse** du lourd&#xa0;: vu de celui-ci, il repart simplement aussi vite qu’il est venu.
</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Water runs out of a tank more and more slowly as its level drops. **Does sand?**

No. Friction passes the sand&apos;s weight to the glass, so the grains at the neck hardly feel how many lie
above. They pass at a steady **110 or so a second**, which is why an hourglass can tell the time.

When the top is empty, press the Up arrow to turn gravity over. With a quarter of the gravity it runs
twice as long.
</source>
        <translation>L’eau sort d’un réservoir de plus en plus lentement quand son niveau baisse. **Et le sable&#xa0;?**

Non. Le frottement reporte le poids du sable sur le verre, et les grains du col sentent à peine combien sont au-dessus. Il en passe régulièrement **environ 110 par seconde**&#xa0;: voilà pourquoi un sablier mesure le temps.

Quand le haut est vide, appuyez sur la flèche haut pour renverser la pesanteur. Avec un quart de la pesanteur, il dure deux fois plus.
</translation>
    </message>
    <message>
        <source>Ideal gas</source>
        <translation>Gaz parfait</translation>
    </message>
    <message>
        <source>Six hundred small elastic discs. Their speeds follow the **Maxwell–Boltzmann** curve, and the
pressure, measured from their blows on the walls, obeys **pressure × area ≈ N × temperature**.

It comes out about a tenth higher, because the discs take up room. Shrink them and the excess goes;
double their speed and the pressure is four times as high.
</source>
        <translation>Six cents petits disques élastiques. Leurs vitesses suivent la courbe de **Maxwell–Boltzmann**, et la pression, mesurée par leurs chocs sur les parois, vérifie **pression × aire ≈ N × température**.

Elle est plus haute d’environ un dixième, car les disques prennent de la place. Rétrécissez-les, et l’excès disparaît&#xa0;; doublez leur vitesse, et la pression quadruple.
</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disque</translation>
    </message>
    <message>
        <source>Inelastic collapse</source>
        <translation>Effondrement inélastique</translation>
    </message>
    <message>
        <source>The π experiment, but each collision between the blocks gives back only 66% of the closing speed.
The small block can no longer turn the big one round. They collide **infinitely often within
2.58 s**, and end at rest against the wall.

Raise the restitution to 0.67 and they get away after 480 collisions, at 10⁻²¹ m/s. The threshold
for these masses is (9/11)², about 0.6694.
</source>
        <translation>L’expérience de π, mais chaque choc entre les blocs ne rend que 66&#xa0;% de la vitesse d’approche. Le petit bloc ne peut plus faire reculer le grand. Ils se heurtent **une infinité de fois en 2.58 s** et finissent au repos contre la paroi.

Montez la restitution à 0.67, et ils s’échappent après 480 chocs, à 10⁻²¹ m/s. Le seuil pour ces masses est (9/11)², soit environ 0.6694.
</translation>
    </message>
    <message>
        <source>Integrator convergence</source>
        <translation>Convergence des intégrateurs</translation>
    </message>
    <message>
        <source>A ball is thrown through air, in coarse time steps. How does the error shrink with the step?

Sweep the time step from 0.001 to 0.1 s in equal ratios for each integrator, with errors, and plot the
position error on logarithmic axes. Both Euler methods have **slope 1**, and Verlet has **slope 2**.
The drag is there because Verlet is exact under gravity alone.
</source>
        <translation>Une bille est lancée dans l’air, avec de gros pas de temps. Comment l’erreur diminue-t-elle avec le pas&#xa0;?

Balayez le pas de temps de 0.001 à 0.1 s par rapports égaux pour chaque intégrateur, avec les erreurs, et tracez l’erreur de position en axes logarithmiques. Les deux méthodes d’Euler ont une **pente de 1**, et Verlet une **pente de 2**. La traînée est là parce que Verlet est exact sous la seule pesanteur.
</translation>
    </message>
    <message>
        <source>Light hits heavy</source>
        <translation>Léger contre lourd</translation>
    </message>
    <message>
        <source>A 1 kg block at 1 m/s hits a 10 kg block at rest, and **bounces back** at 9/11 m/s.

Compare the momentum and energy plots. The heavy block gets only a third of the energy, but more
momentum than the light one had to begin with, because the light one&apos;s has changed sign. Make it
heavier still and it acts as a wall.
</source>
        <translation>Un bloc de 1 kg à 1 m/s heurte un bloc de 10 kg au repos et **rebondit** à 9/11 m/s.

Comparez les graphiques de quantité de mouvement et d’énergie. Le bloc lourd ne reçoit qu’un tiers de l’énergie, mais plus de quantité de mouvement que le léger n’en avait, car celle du léger a changé de signe. Plus lourd encore, il agit comme une paroi.
</translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation>Le looping</translation>
    </message>
    <message>
        <source>The ball&apos;s centre goes round a loop of radius R = 2 m, from y = 1 to y = 5. **How high must it
start?** Try y = 5 first.

At the top, gravity alone must not bend its path more than the track does, so v² ≥ g R. That takes a
start 2.5 R above the bottom: **y = 6**. Watch the track&apos;s push fade to nearly nothing there.

With friction, some of the height goes into spin and some into the skid. How high then?
</source>
        <translation>Le centre de la bille parcourt une boucle de rayon R = 2 m, de y = 1 à y = 5. **De quelle hauteur doit-elle partir&#xa0;?** Essayez d’abord y = 5.

Au sommet, la pesanteur seule ne doit pas courber sa trajectoire plus que la piste, donc v² ≥ g R. Il faut partir 2.5 R au-dessus du bas&#xa0;: **y = 6**. Voyez la réaction de la piste y devenir presque nulle.

Avec frottement, une part de la hauteur passe en rotation et une autre en dérapage. Quelle hauteur alors&#xa0;?
</translation>
    </message>
    <message>
        <source>How bouncy is this ball?</source>
        <translation>Cette bille rebondit-elle bien&#xa0;?</translation>
    </message>
    <message>
        <source>Its restitution is hidden. **Find it from the heights** of the bounces.

Each bounce keeps the same share of the height. Height goes as speed squared, so the restitution is
the square root of that share. Point at a peak to read both, then press Reveal.

The restitution is **0.75**, so each bounce keeps 0.5625 of the height.
</source>
        <translation>Sa restitution est cachée. **Trouvez-la à partir des hauteurs** des rebonds.

Chaque rebond garde la même part de la hauteur. La hauteur varie comme le carré de la vitesse, donc la restitution est la racine carrée de cette part. Pointez un sommet pour lire les deux, puis appuyez sur «&#xa0;Révéler&#xa0;».

La restitution vaut **0.75**, donc chaque rebond garde 0.5625 de la hauteur.
</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Pendule de Newton</translation>
    </message>
    <message>
        <source>One ball strikes a row of four. The blow passes down the row as **four collisions in one instant**,
and only the last ball leaves. The walls send it back.

Step from collision to collision to follow the blow. Then make the first ball heavier, or lower the
restitution.
</source>
        <translation>Une bille frappe une rangée de quatre. Le coup parcourt la rangée en **quatre chocs au même instant**, et seule la dernière bille part. Les parois la renvoient.

Avancez de choc en choc pour suivre le coup. Puis alourdissez la première bille, ou baissez la restitution.
</translation>
    </message>
    <message>
        <source>Period against amplitude</source>
        <translation>Période et amplitude</translation>
    </message>
    <message>
        <source>Three pendulums of 1 m are let go from 10°, 60° and 90°. The textbook&apos;s period, 2π √(L/g), is 2.006 s
for all of them. **Do they keep time?**

Only small swings do. These take **2.010, 2.153 and 2.368 s**, so the widest is half a swing behind
after three. Select a ball, and read the times of its peaks.

Change a mass, and nothing changes. A quarter of the gravity doubles every period.
</source>
        <translation>Trois pendules de 1 m sont lâchés à 10°, 60° et 90°. La période du manuel, 2π √(L/g), vaut 2.006 s pour tous. **Gardent-ils la cadence&#xa0;?**

Seulement aux petites oscillations. Ceux-ci mettent **2.010, 2.153 et 2.368 s**&#xa0;: le plus ample a une demi-oscillation de retard au bout de trois. Sélectionnez une bille et lisez les instants de ses sommets.

Changez une masse&#xa0;: rien ne change. Un quart de la pesanteur double chaque période.
</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Milieu</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>π from colliding blocks</source>
        <translation>π par des chocs de blocs</translation>
    </message>
    <message>
        <source>A heavy block slides into a light one, which bounces between it and the wall. Nothing is lost to
friction or heat. Count the collisions.

Each time the big block is made **100 times heavier**, the count gains one more digit of π:
3, 31, 314, 3141.
</source>
        <translation>Un bloc lourd glisse vers un bloc léger, qui rebondit entre lui et la paroi. Rien ne se perd en frottement ni en chaleur. Comptez les chocs.

Chaque fois que le grand bloc devient **100 fois plus lourd**, le compte gagne un chiffre de π&#xa0;: 3, 31, 314, 3141.
</translation>
    </message>
    <message>
        <source>π with discs</source>
        <translation>π avec des disques</translation>
    </message>
    <message>
        <source>The colliding blocks, played by two discs and a wall. The big disc is 10,000 times as heavy, and the
count ends on **314**.

The sandbox knows nothing of π: it just takes each collision at its exact time. Make the big disc
100 times heavier for 3141.
</source>
        <translation>Les blocs qui se heurtent, joués par deux disques et une paroi. Le grand disque est 10&#x202f;000 fois plus lourd, et le compte s’arrête à **314**.

La simulation ne sait rien de π&#xa0;: elle traite seulement chaque choc à son instant exact. Rendez le grand disque 100 fois plus lourd pour obtenir 3141.
</translation>
    </message>
    <message>
        <source>Small disc</source>
        <translation>Petit disque</translation>
    </message>
    <message>
        <source>Big disc</source>
        <translation>Grand disque</translation>
    </message>
    <message>
        <source>Pool break</source>
        <translation>Casse au billard</translation>
    </message>
    <message>
        <source>A cue ball breaks a rack of fifteen on a table of the usual size. The gaps in the rack are under a
millimetre, and they decide where every ball goes: move one ball of the rack by 0.2 mm and the break
is a different one.

Slow the playback to watch the blow spread. The **total momentum** holds until the first ball meets
a cushion. There is no cloth; a linear drag of 0.08 stands in for one.
</source>
        <translation>La bille blanche casse un triangle de quinze sur une table de taille courante. Les jeux dans le triangle font moins d’un millimètre et décident où va chaque bille&#xa0;: déplacez-en une de 0.2 mm, et la casse est tout autre.

Ralentissez la lecture pour voir le coup se propager. La **quantité de mouvement totale** se conserve jusqu’à ce qu’une bille touche une bande. Il n’y a pas de tapis&#xa0;; une traînée linéaire de 0.08 en tient lieu.
</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>Blanche</translation>
    </message>
    <message>
        <source>Projectile in wind</source>
        <translation>Projectile dans le vent</translation>
    </message>
    <message>
        <source>Two balls are thrown alike into a headwind of 8 m/s. The heavy one flies nearly on a parabola. The
light one, with the same drag on a fiftieth of the mass, is stopped and **blown back behind its
start**.

Change the wind while they fly, and see the work of the air in the energy lost.
</source>
        <translation>Deux billes sont lancées de même contre un vent de 8 m/s. La lourde suit presque une parabole. La légère, avec la même traînée pour une masse cinquante fois moindre, est arrêtée et **repoussée derrière son départ**.

Changez le vent pendant leur vol, et voyez le travail de l’air dans l’énergie perdue.
</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Légère</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Lourde</translation>
    </message>
    <message>
        <source>Range of a projectile</source>
        <translation>Portée d’un projectile</translation>
    </message>
    <message>
        <source>How far does a ball go at **20 m/s and 45°**? Type them in and play. Its peak and its landing are
marked, and then it slides, as the ground has no friction.

Now with air: choose **Plots → Hold Curves**, restart, and set the quadratic drag to 0.02. Is 45°
still the best angle?
</source>
        <translation>Jusqu’où va une bille à **20 m/s et 45°**&#xa0;? Saisissez ces valeurs et lancez la lecture. Son sommet et son point de chute sont repérés, puis elle glisse, car le sol est sans frottement.

Maintenant avec de l’air&#xa0;: choisissez **Graphiques → Garder les courbes**, recommencez et réglez la traînée quadratique à 0.02. 45° est-il encore le meilleur angle&#xa0;?
</translation>
    </message>
    <message>
        <source>Hoop, disc and sphere</source>
        <translation>Cerceau, disque et boule</translation>
    </message>
    <message>
        <source>They have the same mass and size, and each has 10 m to roll. **Which wins?**

The one with its mass nearest its axis, as it puts the least energy into turning. The acceleration
is g sin θ / (1 + inertia), so the sphere arrives after **3.19 s**, the disc after 3.30 s and the hoop
after 3.82 s.

Does a heavier hoop do better? Take the friction away, and all three slide down in 2.70 s.
</source>
        <translation>Ils ont même masse et même taille, et chacun a 10 m à rouler. **Lequel gagne&#xa0;?**

Celui dont la masse est la plus proche de l’axe, car il met le moins d’énergie dans la rotation. L’accélération vaut g sin θ / (1 + inertie)&#xa0;: la boule arrive en **3.19 s**, le disque en 3.30 s et le cerceau en 3.82 s.

Un cerceau plus lourd fait-il mieux&#xa0;? Ôtez le frottement, et tous trois glissent en 2.70 s.
</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Cerceau</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Boule</translation>
    </message>
    <message>
        <source>A heap of sand</source>
        <translation>Un tas de sable</translation>
    </message>
    <message>
        <source>Sand runs out of a funnel on to a rough floor. **How steep a heap does it make?**

About **23°**, its *angle of repose*: any steeper, and the grains tumble down. Once they have stopped,
the heap stands for good.

Real grains are angular, and rolling resistance stands in for that. Without it the heap is half as
steep, and with no friction at all the sand spreads from wall to wall.
</source>
        <translation>Du sable coule d’un entonnoir sur un sol rugueux. **Quelle est la pente du tas&#xa0;?**

Environ **23°**, son *angle de talus*&#xa0;: plus raide, les grains dévalent. Une fois arrêtés, le tas tient pour de bon.

Les vrais grains sont anguleux, et la résistance au roulement en tient lieu. Sans elle, le tas est deux fois moins raide, et sans aucun frottement le sable s’étale d’une paroi à l’autre.
</translation>
    </message>
    <message>
        <source>A ball on a shaking floor</source>
        <translation>Bille sur un sol vibrant</translation>
    </message>
    <message>
        <source>The ball loses three quarters of its energy at each bounce on a still floor. This one rises and falls
once a second. **Can it keep the ball going?**

The ball **locks on**: one bounce a second, each g / 8 = **1.23 m** high, met just where the floor makes
good the loss. Raise the amplitude to 0.39 m, and high and low bounces alternate. Higher still, they
never repeat.
</source>
        <translation>Sur un sol immobile, la bille perd les trois quarts de son énergie à chaque rebond. Celui-ci monte et descend une fois par seconde. **Peut-il entretenir le mouvement&#xa0;?**

La bille **se synchronise**&#xa0;: un rebond par seconde, chacun haut de g / 8 = **1.23 m**, juste là où le sol compense la perte. Montez l’amplitude à 0.39 m, et rebonds hauts et bas alternent. Plus haut encore, ils ne se répètent jamais.
</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bille</translation>
    </message>
    <message>
        <source>The Sinai billiard</source>
        <translation>Le billard de Sinaï</translation>
    </message>
    <message>
        <source>Two tiny balls start a millimetre apart, in the same direction. **How long do they stay together?**

Until their second hit on the peg, which spreads paths as a curved mirror spreads light. Erase it, and
they stay together for ever. Every ball of a gas is such a peg to the others.

The mean path between bounces is π × area / perimeter, here **0.453 m**.
</source>
        <translation>Deux billes minuscules partent à un millimètre l’une de l’autre, dans la même direction. **Combien de temps restent-elles ensemble&#xa0;?**

Jusqu’à leur deuxième choc sur le clou, qui disperse les trajectoires comme un miroir bombé la lumière. Effacez-le, et elles restent ensemble à jamais. Chaque bille d’un gaz est un tel clou pour les autres.

Le parcours moyen entre rebonds vaut π × aire / périmètre, ici **0.453 m**.
</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleue</translation>
    </message>
    <message>
        <source>Peg</source>
        <translation>Clou</translation>
    </message>
    <message>
        <source>From skid to roll</source>
        <translation>Du glissement au roulement</translation>
    </message>
    <message>
        <source>A bowling ball is let go at 7 m/s with no spin. Friction slows it and spins it up, until it rolls.
**How fast does it go then?**

At 5/7 of its speed, **5 m/s**, after 1.02 s. From then on friction takes nothing.

Change the friction: the skid is longer or shorter, but the speed is the same. Which backspin stops
the ball dead? 35 rad/s.
</source>
        <translation>Une boule de bowling est lâchée à 7 m/s sans rotation. Le frottement la ralentit et la fait tourner, jusqu’à ce qu’elle roule. **À quelle vitesse va-t-elle alors&#xa0;?**

Aux 5/7 de sa vitesse, **5 m/s**, après 1.02 s. Ensuite, le frottement ne prend plus rien.

Changez le frottement&#xa0;: le glissement est plus ou moins long, mais la vitesse est la même. Quel effet rétro arrête net la boule&#xa0;? 35 rad/s.
</translation>
    </message>
    <message>
        <source>A string goes slack</source>
        <translation>Un fil se détend</translation>
    </message>
    <message>
        <source>A ball on a string of 1 m starts at the bottom with v² = 3.5 g L. That is energy enough to rise 1.75 m.
**Where does it leave the circle?**

At **120°** from the bottom, 1.5 m up, where the tension has fallen to 0. It flies a parabola that
peaks at 1.69 m, and the string snaps taut at the very bottom, 0.78 s later. That jerk takes 96% of the energy.

Going right round takes v² = 5 g L, or 7.01 m/s. On a rod, 6.27 m/s is enough.
</source>
        <translation>Une bille au bout d’un fil de 1 m part du bas avec v² = 3.5 g L. C’est assez d’énergie pour monter de 1.75 m. **Où quitte-t-elle le cercle&#xa0;?**

À **120°** du bas, à 1.5 m de haut, là où la tension s’annule. Elle décrit une parabole qui culmine à 1.69 m, et le fil se retend tout en bas, 0.78 s plus tard. Cette secousse prend 96&#xa0;% de l’énergie.

Un tour complet demande v² = 5 g L, soit 7.01 m/s. Sur une tige, 6.27 m/s suffisent.
</translation>
    </message>
    <message>
        <source>A collision cushioned by a spring</source>
        <translation>Un choc adouci par un ressort</translation>
    </message>
    <message>
        <source>A ball of 1 kg at 2 m/s runs into an equal one that carries a spring of 8 N/m. **How hard does the
spring push, and for how long?**

Up to **4 N**, for **0.79 s**; the plot shows a push as a negative tension. At the peak both move at
1 m/s, and half of the energy is in the spring. Then it gives that back, and they have swapped velocities.

Make it four times as stiff: twice the force, for half the time. The area under the curve is the
impulse, and stays 2 N·s.
</source>
        <translation>Une bille de 1 kg à 2 m/s rencontre une bille identique qui porte un ressort de 8 N/m. **Avec quelle force le ressort pousse-t-il, et combien de temps&#xa0;?**

Jusqu’à **4 N**, pendant **0.79 s**&#xa0;; le graphique montre la poussée comme une tension négative. Au maximum, toutes deux vont à 1 m/s, et la moitié de l’énergie est dans le ressort. Puis il la rend, et elles ont échangé leurs vitesses.

Rendez-le quatre fois plus raide&#xa0;: force double, durée moitié. L’aire sous la courbe est l’impulsion, et reste 2 N·s.
</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Striker</source>
        <translation>Projectile</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Tampon</translation>
    </message>
    <message>
        <source>The stadium billiard</source>
        <translation>Le billard en stade</translation>
    </message>
    <message>
        <source>Two tiny balls start a millimetre apart, in the same direction. **How long do they stay together?**

About six bounces. The round ends magnify any difference, so a start ten times closer buys only a
few bounces more. This is chaos.

Yet the averages are certain. The mean path between bounces is π × area / perimeter, here **2.18 m**.
</source>
        <translation>Deux billes minuscules partent à un millimètre l’une de l’autre, dans la même direction. **Combien de temps restent-elles ensemble&#xa0;?**

Environ six rebonds. Les bouts ronds amplifient tout écart&#xa0;: partir dix fois plus près ne gagne que quelques rebonds. C’est le chaos.

Les moyennes sont pourtant certaines. Le parcours moyen entre rebonds vaut π × aire / périmètre, ici **2.18 m**.
</translation>
    </message>
    <message>
        <source>Sticking together</source>
        <translation>Le choc mou</translation>
    </message>
    <message>
        <source>With a restitution of 0 the blocks do not bounce. The 3 kg block at 1 m/s picks up the 1 kg block,
and both move on at 0.75 m/s.

**Momentum is kept, kinetic energy is not**: a quarter of it is lost. Which velocity must the small
block have for all of it to be lost?
</source>
        <translation>Avec une restitution nulle, les blocs ne rebondissent pas. Le bloc de 3 kg à 1 m/s emporte celui de 1 kg, et tous deux continuent à 0.75 m/s.

**La quantité de mouvement se conserve, pas l’énergie cinétique**&#xa0;: un quart en est perdu. Quelle vitesse doit avoir le petit bloc pour qu’elle soit toute perdue&#xa0;?
</translation>
    </message>
    <message>
        <source>A superball under a table</source>
        <translation>Une balle rebondissante sous une table</translation>
    </message>
    <message>
        <source>A superball is thrown under a table. **Where does it come out?**

Where it went in. It grips at each bounce and loses nothing, so the floor trades its speed for spin,
and the table trades that spin for speed backwards. Its 4.9 m/s along the floor become 2.1, then
**−3.1**, then −4.76.

Take the friction away, and it goes straight through.
</source>
        <translation>Une balle rebondissante est lancée sous une table. **Par où ressort-elle&#xa0;?**

Par où elle est entrée. Elle adhère à chaque rebond et ne perd rien&#xa0;: le sol échange sa vitesse contre de la rotation, et la table cette rotation contre de la vitesse en arrière. Ses 4.9 m/s le long du sol deviennent 2.1, puis **−3.1**, puis −4.76.

Ôtez le frottement, et elle passe tout droit.
</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Vitesse limite</translation>
    </message>
    <message>
        <source>Three balls of 0.25, 1 and 4 kg fall through air, in a box whose floor leads back to its top. Each
speeds up until drag balances its weight, at √(mg/c): **4.95, 9.90 and 19.81 m/s**.

Select a ball to plot its velocity. Four times the mass falls only twice as fast.
</source>
        <translation>Trois billes de 0.25, 1 et 4 kg tombent dans l’air, dans une boîte dont le sol ramène en haut. Chacune accélère jusqu’à ce que la traînée équilibre son poids, à √(mg/c)&#xa0;: **4.95, 9.90 et 19.81 m/s**.

Sélectionnez une bille pour tracer sa vitesse. Une masse quadruple ne tombe que deux fois plus vite.
</translation>
    </message>
    <message>
        <source>Ball thrown upward</source>
        <translation>Lancer vertical</translation>
    </message>
    <message>
        <source>A ball leaves the floor at 20 m/s. It rises v²/2g = **20.39 m** in 2.04 s, and is back after 4.08 s.

Its position plots as a parabola and its velocity as a straight line, which does not bend at the
top. Kinetic and potential energy trade places while their sum stays flat.
</source>
        <translation>Une bille quitte le sol à 20 m/s. Elle monte de v²/2g = **20.39 m** en 2.04 s et revient après 4.08 s.

Sa position trace une parabole et sa vitesse une droite, qui ne se plie pas au sommet. Les énergies cinétique et potentielle s’échangent, et leur somme reste constante.
</translation>
    </message>
    <message>
        <source>Tutorial: ball pit</source>
        <translation>Tutoriel&#xa0;: piscine à balles</translation>
    </message>
    <message>
        <source>Each frame collides, accelerates and moves. Balls that overlap swap velocities, and each moves half
the overlap plus a pixel. A pixel is 1 mm here and a frame 1/300 s, so the window of 720 pixels is
0.72 m, and 0.1 pixel a frame² is 9 m/s².

The pile **jitters for ever**: every push lifts balls for free, as the energy drift shows. Choose
the auto engine and the same scene comes to rest.
</source>
        <translation>Chaque image traite les chocs, accélère et déplace. Les billes qui se chevauchent échangent leurs vitesses, et chacune recule de la moitié du chevauchement plus un pixel. Ici un pixel vaut 1 mm et une image 1/300 s&#xa0;: la fenêtre de 720 pixels fait 0.72 m, et 0.1 pixel par image² vaut 9 m/s².

Le tas **tremble sans fin**&#xa0;: chaque poussée soulève des billes gratuitement, comme le montre la dérive d’énergie. Avec le moteur auto, la même scène atteint le repos.
</translation>
    </message>
    <message>
        <source>Tutorial: blocks, once a frame</source>
        <translation>Tutoriel&#xa0;: blocs, une fois par image</translation>
    </message>
    <message>
        <source>The usual first program, with one frame as 1/60 s and lengths in metres: move, then look **once**
for an overlap. A frame can hold at most two bounces, one on each side of the small block.

At this mass ratio the true count is 31415, and most of them fall within a thousandth of a second.
The loop falls far behind, and the big block drives through the small one and the wall.

Lower the big mass to 100 and the count is right. Or keep it, and raise the sub-steps to 1000.
</source>
        <translation>Le premier programme habituel, avec 1/60 s par image et des longueurs en mètres&#xa0;: déplacer, puis chercher **une fois** un chevauchement. Une image contient au plus deux rebonds, un de chaque côté du petit bloc.

À ce rapport de masses, le vrai compte est 31415, et la plupart des chocs tiennent en un millième de seconde. La boucle prend un grand retard, et le grand bloc traverse le petit et la paroi.

Baissez la grande masse à 100, et le compte est juste. Ou gardez-la, et montez les sous-pas à 1000.
</translation>
    </message>
    <message>
        <source>Tutorial: blocks, with sub-steps</source>
        <translation>Tutoriel&#xa0;: blocs, avec sous-pas</translation>
    </message>
    <message>
        <source>A tutorial&apos;s loop, with one frame as 1/60 s and lengths in metres: move, then **repeat until
nothing bounces**. Blocks that overlap and are closing are pushed apart and bounced; so is a small
block in the wall.

It counts 314, 3141 and 31415 correctly, because the count depends only on the velocities. The
times and places are wrong: nearly every collision falls in one frame, with the blocks pressed into
the wall. Compare Engines shows by how much.

Switch off the approach check. Blocks that are already parting then bounce again,
so collisions count twice or the loop never ends.
</source>
        <translation>La boucle d’un tutoriel, avec 1/60 s par image et des longueurs en mètres&#xa0;: déplacer, puis **répéter jusqu’à ce que rien ne rebondisse**. Les blocs qui se chevauchent et se rapprochent sont écartés et rebondissent&#xa0;; de même un petit bloc dans la paroi.

Elle compte bien 314, 3141 et 31415, car le compte ne dépend que des vitesses. Les instants et les lieux sont faux&#xa0;: presque tous les chocs tombent dans une même image, les blocs enfoncés dans la paroi. «&#xa0;Comparer les moteurs&#xa0;» montre de combien.

Désactivez le test d’approche. Des blocs qui s’éloignent déjà rebondissent alors de nouveau&#xa0;: des chocs comptent double, ou la boucle ne finit jamais.
</translation>
    </message>
    <message>
        <source>Tutorial: ball in a small screen</source>
        <translation>Tutoriel&#xa0;: bille sur un petit écran</translation>
    </message>
    <message>
        <source>A ball 25 pixels across on a screen of 320 × 240. Each 25 ms frame moves it, puts it back inside and
bounces it, and then adds gravity. With 128 pixels to the metre, 5 pixels a frame is 1.5625 m/s, and
1 pixel a frame² is 12.5 m/s².

In this order its errors cancel, and it keeps **a steady height**. Look for collisions *after* both
updates and it climbs; look *before* them and it clips the edge.
</source>
        <translation>Une bille de 25 pixels sur un écran de 320 × 240. Chaque image de 25 ms la déplace, la remet à l’intérieur et la fait rebondir, puis ajoute la pesanteur. À 128 pixels par mètre, 5 pixels par image font 1.5625 m/s, et 1 pixel par image² fait 12.5 m/s².

Dans cet ordre, ses erreurs se compensent, et elle garde **une hauteur constante**. Cherchez les chocs *après* les deux mises à jour, et elle monte&#xa0;; *avant*, et elle mord sur le bord.
</translation>
    </message>
    <message>
        <source>Tutorial: thrown ball</source>
        <translation>Tutoriel&#xa0;: bille lancée</translation>
    </message>
    <message>
        <source>The first physics loop that most people write: add gravity to the velocity, then the velocity to the
position, in floats. Its units are already metres and seconds, and a frame is 1/60 s. There are no
walls.

The ball should rise 20.39 m. It rises **20.22 m**, lower by v·dt/2, because each step uses the
speed at its end.
</source>
        <translation>La première boucle de physique que presque tout le monde écrit&#xa0;: ajouter la pesanteur à la vitesse, puis la vitesse à la position, en float. Ses unités sont déjà le mètre et la seconde, et une image dure 1/60 s. Il n’y a pas de parois.

La bille devrait monter de 20.39 m. Elle monte de **20.22 m**, soit v·dt/2 de moins, car chaque pas utilise la vitesse de sa fin.
</translation>
    </message>
    <message>
        <source>Two-ball collision</source>
        <translation>Choc de deux billes</translation>
    </message>
    <message>
        <source>A moving ball strikes an equal one at rest, off centre. They part at **a right angle**, the only way
to keep both momentum and energy.

Select the collision in the table to see the momenta before and after. Then lower the restitution,
or change a mass: the angle changes, and the total momentum does not.
</source>
        <translation>Une bille en mouvement frappe de biais une bille identique au repos. Elles se séparent **à angle droit**, seule façon de conserver la quantité de mouvement et l’énergie.

Sélectionnez le choc dans le tableau pour voir les quantités de mouvement avant et après. Puis baissez la restitution ou changez une masse&#xa0;: l’angle change, pas la quantité de mouvement totale.
</translation>
    </message>
    <message>
        <source>Two gases mixing</source>
        <translation>Mélange de deux gaz</translation>
    </message>
    <message>
        <source>A hot, light gas on the left and a cold, heavy one on the right, with an opening between them.

They mix, and never unmix. They also come to **the same mean energy** for each ball, which leaves
the balls that are four times as heavy half as fast. The colours show the mixing; colour by speed (H)
to see the heat flow.
</source>
        <translation>Un gaz léger et chaud à gauche, un gaz lourd et froid à droite, avec une ouverture entre eux.

Ils se mélangent et ne se séparent jamais. Ils atteignent aussi **la même énergie moyenne** par bille, si bien que les billes quatre fois plus lourdes vont deux fois moins vite. Les couleurs montrent le mélange&#xa0;; colorez selon la vitesse (H) pour voir passer la chaleur.
</translation>
    </message>
    <message>
        <source>Light gas</source>
        <translation>Gaz léger</translation>
    </message>
    <message>
        <source>Heavy gas</source>
        <translation>Gaz lourd</translation>
    </message>
    <message>
        <source>Predict a collision</source>
        <translation>Prévoir un choc</translation>
    </message>
    <message>
        <source>A light ball hits a heavy one head on. **Predict:** will it stop, go on or bounce back? What will
the total momentum be?

Play, then press F7 and click the collision&apos;s row. The card has each velocity before and after.
Change a mass and predict again.
</source>
        <translation>Une bille légère heurte de front une bille lourde. **Prévoyez&#xa0;:** va-t-elle s’arrêter, continuer ou rebondir&#xa0;? Que vaudra la quantité de mouvement totale&#xa0;?

Lancez la lecture, appuyez sur F7 et cliquez sur la ligne du choc. La fiche donne chaque vitesse avant et après. Changez une masse et prévoyez de nouveau.
</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
</context>
</TS>
