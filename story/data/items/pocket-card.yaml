slug: pocket-card
name: a pocket card
aliases: [pocket card, walk card]
description: A stiff little card, folded once. The writing is on the inside, and is its owner's affair.
kept: The card would tell a stranger where you live. It stays in your pocket.
